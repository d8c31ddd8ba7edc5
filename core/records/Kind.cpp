#include "core/records/Kind.h"

#include <algorithm>
#include <array>

namespace daybook {
namespace {

constexpr std::array<QStringView, 5> KindNames{u"entry", u"memory", u"note", u"project", u"record"};
constexpr qsizetype LongestKindName = 64;

} // namespace

QString kindName(Kind kind)
{
    return KindNames.at(size_t(kind)).toString();
}

std::optional<Kind> kindNamed(QStringView name)
{
    if (const auto found = std::ranges::find(KindNames, name); found != KindNames.end())
        return Kind(found - KindNames.begin());
    const auto belongs = [](QChar unit) { return unit.isLetterOrNumber() || QStringView(u"_-.").contains(unit); };
    const bool isName = !name.isEmpty() && name.size() <= LongestKindName && std::ranges::all_of(name, belongs);
    return isName ? std::optional(Kind::Other) : std::nullopt;
}

} // namespace daybook
