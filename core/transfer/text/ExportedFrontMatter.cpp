#include "core/transfer/text/ExportedFrontMatter.h"

#include "core/records/Fields.h"
#include "core/transfer/text/JsonStream.h"

#include <array>

namespace daybook::transfer {
namespace {

/// Holds the fields that would otherwise be taken for properties.
constexpr const char *OtherFieldsKey = "other_fields";
/// Holds the properties that would otherwise be taken for fields.
constexpr const char *PropertiesKey = "properties";

bool isOwnKey(std::string_view key, Kind kind)
{
    constexpr std::array<std::string_view, 6> Envelope{"daybook",       "id",          "uid", "access_count",
                                                       "last_accessed", OtherFieldsKey};
    bool isOwn = std::ranges::any_of(Envelope, [key](std::string_view own) { return isSameKey(key, own); });
    forEachField([&, own = OriginalFields | Field::Properties | fieldsOn(kind)](const auto &spec) {
        isOwn = isOwn || (own.testFlag(spec.field) && isSameKey(key, spec.name));
    });
    return isOwn;
}

} // namespace

Json toFrontMatter(const Json &record, Kind kind)
{
    Json shown{{"daybook", kindName(kind)}};
    for (const auto &[key, value] : record.items()) {
        if (!isOwnKey(key, kind))
            shown[OtherFieldsKey][key] = value;
        else if (!value.empty() && value != false && key != "body" && key != PropertiesKey)
            shown[key] = value;
    }
    for (const auto &[key, value] : member(record, PropertiesKey).items())
        (isOwnKey(key, kind) ? shown[PropertiesKey] : shown)[key] = value;
    return shown;
}

Json fromFrontMatter(const Json &frontMatter, Kind kind)
{
    Json record = Json::object();
    Json properties = Json::object();
    for (const auto &[key, value] : frontMatter.items()) {
        if (value.is_object() && (key == OtherFieldsKey || key == PropertiesKey))
            (key == PropertiesKey ? properties : record).update(value);
        else
            (isOwnKey(key, kind) && key != PropertiesKey ? record : properties)[key] = value;
    }
    record[PropertiesKey] = std::move(properties);
    return record;
}

} // namespace daybook::transfer
