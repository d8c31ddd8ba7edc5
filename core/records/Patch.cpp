#include "core/records/Patch.h"

namespace daybook {
namespace {

constexpr QByteArrayView JsonNull("null");

} // namespace

Fields differingFields(const Content &a, const Content &b)
{
    Fields fields;
    forEachField([&](const auto &spec) { fields.setFlag(spec.field, a.*spec.member != b.*spec.member); });
    return fields.setFlag(Field::Unknown, a.unknown != b.unknown);
}

Patch Patch::between(const Content &from, const Content &to, Fields among)
{
    Patch patch{differingFields(from, to) & among, to};
    for (auto old = from.unknown.cbegin(); old != from.unknown.cend(); ++old) {
        if (!to.unknown.contains(old.key()))
            patch.values.unknown.insert(old.key(), JsonNull.toByteArray());
        else if (to.unknown.value(old.key()) == old.value())
            patch.values.unknown.remove(old.key());
    }
    return patch;
}

Content Patch::appliedTo(Content content) const
{
    forEachField([&](const auto &spec) {
        if (fields.testFlag(spec.field))
            content.*spec.member = values.*spec.member;
    });
    if (!fields.testFlag(Field::Unknown))
        return content;
    for (auto given = values.unknown.cbegin(); given != values.unknown.cend(); ++given) {
        if (given.value() == JsonNull)
            content.unknown.remove(given.key());
        else
            content.unknown.insert(given.key(), given.value());
    }
    return content;
}

} // namespace daybook
