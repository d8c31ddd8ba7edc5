#include "core/records/PatchJson.h"

#include "core/time/TimeText.h"

namespace daybook {
namespace {

template <typename T>
Json encodeField(const T &value)
{
    return value;
}

Json encodeField(Instant time)
{
    return utcIsoTime(time);
}

Json encodeField(const std::optional<Instant> &time)
{
    return time ? encodeField(*time) : Json();
}

Json encodeField(const QUuid &uid)
{
    return uid.isNull() ? Json() : Json(uid.toString(QUuid::WithoutBraces));
}

bool decodeField(const Json &json, QString &text)
{
    if (json.is_string())
        text = json.get<QString>();
    return json.is_string();
}

bool decodeField(const Json &json, bool &flag)
{
    flag = json == true;
    return json.is_boolean();
}

bool decodeField(const Json &json, QStringList &list)
{
    return json.is_array() && std::all_of(json.begin(), json.end(), [&](const Json &item) {
               return decodeField(item, list.emplace_back());
           });
}

bool decodeField(const Json &json, std::optional<Instant> &time)
{
    time = json.is_string() ? parseIsoTime(json.get<QString>(), QTimeZone::utc()) : std::nullopt;
    return time || json.is_null();
}

bool decodeField(const Json &json, Instant &time)
{
    std::optional<Instant> given;
    decodeField(json, given);
    time = given.value_or(Instant());
    return given.has_value();
}

bool decodeField(const Json &json, QUuid &uid)
{
    uid = json.is_string() ? QUuid::fromString(json.get<QString>()) : QUuid();
    return !uid.isNull() || json.is_null();
}

} // namespace

Json patchToJson(const Patch &patch)
{
    Json object = Json::object();
    forEachField([&](Field field, const char *name, auto member) {
        if (patch.fields.testFlag(field))
            object[name] = encodeField(patch.values.*member);
    });
    return object;
}

Result<Patch> patchFromJson(const Json &object)
{
    if (!object.is_object())
        return Error{ErrorCode::Invalid, tr("A record's fields must be a JSON object.")};
    Patch patch;
    const char *wrong = nullptr;
    forEachField([&](Field field, const char *name, auto member) {
        if (const auto found = object.find(name); found != object.end()) {
            patch.fields |= field;
            wrong = decodeField(*found, patch.values.*member) ? wrong : name;
        }
    });
    if (wrong)
        return Error{ErrorCode::Invalid, tr("\"%1\" has the wrong type or form.").arg(QLatin1StringView(wrong))};
    return patch;
}

} // namespace daybook
