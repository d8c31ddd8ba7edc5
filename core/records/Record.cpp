#include "core/records/Record.h"

#include <array>

namespace daybook {
namespace {

constexpr std::array<QStringView, 4> KindNames{u"entry", u"memory", u"note", u"project"};

// A key is 2 bits of kind, 39 of seconds since the year 1, and 22 that tell records of one second apart.
constexpr int ArrivalBits = 22;
constexpr int KindShift = 61;

} // namespace

Fields differingFields(const Content &a, const Content &b)
{
    Fields fields;
    forEachField([&](Field field, const char *, auto member) { fields.setFlag(field, a.*member != b.*member); });
    return fields;
}

Content Patch::appliedTo(Content content) const
{
    forEachField([&](Field field, const char *, auto member) {
        if (fields.testFlag(field))
            content.*member = values.*member;
    });
    return content;
}

QString kindName(Kind kind)
{
    return KindNames.at(size_t(kind)).toString();
}

std::optional<Kind> kindNamed(QStringView name)
{
    const auto found = std::ranges::find(KindNames, name);
    return found == KindNames.end() ? std::nullopt : std::optional(Kind(found - KindNames.begin()));
}

SortKey firstKeyAt(Kind kind, Instant time)
{
    const Instant within = std::clamp(time, StorableTimes.start, StorableTimes.end);
    const qint64 seconds = std::chrono::floor<std::chrono::seconds>(within - StorableTimes.start).count();
    return (SortKey(kind) << KindShift) | (seconds << ArrivalBits);
}

KeyRange keysOf(Kind kind, const TimeRange &range)
{
    const auto roundedUp = [](Instant time) {
        return std::chrono::ceil<std::chrono::seconds>(std::clamp(time, StorableTimes.start, StorableTimes.end));
    };
    return {firstKeyAt(kind, roundedUp(range.start)), firstKeyAt(kind, roundedUp(range.end)) - 1};
}

Kind kindOfKey(SortKey key)
{
    return Kind(key >> KindShift);
}

Instant timeOfKey(SortKey key)
{
    return StorableTimes.start + std::chrono::seconds((key & ((SortKey{1} << KindShift) - 1)) >> ArrivalBits);
}

} // namespace daybook
