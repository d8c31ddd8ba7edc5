#include "core/records/RecordJson.h"

#include "core/base/Text.h"
#include "core/storage/StorageFailure.h"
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

Json encodeField(const QList<QUuid> &uids)
{
    Json list = Json::array();
    for (const QUuid &uid : uids)
        list.push_back(encodeField(uid));
    return list;
}

Json encodeField(const Members &members)
{
    return membersToJson(members);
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

template <typename T>
bool decodeField(const Json &json, QList<T> &list)
{
    return json.is_array() && std::all_of(json.begin(), json.end(), [&](const Json &item) {
               return decodeField(item, list.emplace_back());
           });
}

bool decodeField(const Json &json, Members &members)
{
    members = membersFromJson(json);
    return json.is_object();
}

void addPatch(Json &object, const Patch &patch)
{
    forEachField([&](const auto &spec) {
        if (!patch.fields.testFlag(spec.field))
            return;
        Json value = encodeField(patch.values.*spec.member);
        const bool isNone =
            !OriginalFields.testFlag(spec.field) && value.is_string() && value.get_ref<const std::string &>().empty();
        object[spec.name] = isNone ? Json() : std::move(value);
    });
    if (!patch.fields.testFlag(Field::Unknown) || patch.values.unknown.isEmpty())
        return;
    const Json unknown = membersToJson(patch.values.unknown);
    for (const auto &[key, value] : unknown.items())
        object.emplace(key, Json(value));
}

} // namespace

Json patchToJson(const Patch &patch)
{
    Json object = Json::object();
    addPatch(object, patch);
    return object;
}

Result<Patch> patchFromJson(const Json &object)
{
    if (!object.is_object())
        return Error{ErrorCode::Invalid, tr("A record's fields must be a JSON object.")};
    Patch patch;
    for (const auto &item : object.get_ref<const Json::object_t &>()) {
        Field field = Field::Unknown;
        bool isRead = true;
        forEachField([&](const auto &spec) {
            if (field != Field::Unknown || item.first != spec.name)
                return;
            field = spec.field;
            const bool isNone = item.second.is_null() && !OriginalFields.testFlag(field);
            isRead = isNone || decodeField(item.second, patch.values.*spec.member);
        });
        if (!isRead)
            return Error{ErrorCode::Invalid, tr("\"%1\" has the wrong type or form.").arg(fromUtf8(item.first))};
        if (field == Field::Unknown)
            patch.values.unknown.insert(fromUtf8(item.first), QByteArray::fromStdString(dumpJson(item.second)));
        patch.fields |= field;
    }
    return patch;
}

Patch storedPatch(const QByteArray &json, const QString &path)
{
    const Result<Json> object = parseJson({json.constData(), size_t(json.size())});
    Result<Patch> patch = object ? patchFromJson(*object) : object.error();
    if (!patch)
        throw StorageFailure{
            {ErrorCode::Damaged, tr("A record in %1 is damaged. %2").arg(path, patch.error().message), path}};
    return std::move(*patch);
}

Json recordToJson(const Record &record, Fields always)
{
    Json object = Json::object();
    // Growing an ordered object copies all that it holds.
    object.get_ref<Json::object_t &>().reserve(std::tuple_size_v<decltype(FieldSpecs)> + 5);
    object["kind"] = record.kindName();
    object["id"] = record.number;
    object["uid"] = encodeField(record.uid);
    addPatch(object, {fieldsOn(record.kind) | differingFields({}, record) | always, record.content()});
    return object;
}

Json membersToJson(const Members &members)
{
    Json object = Json::object();
    for (auto each = members.cbegin(); each != members.cend(); ++each)
        object[each.key().toStdString()] = parseJson(each.value().toStdString()).value_or(Json());
    return object;
}

Members membersFromJson(const Json &object)
{
    Members members;
    if (object.is_object()) {
        for (const auto &[key, value] : object.items())
            members.insert(fromUtf8(key), QByteArray::fromStdString(dumpJson(value)));
    }
    return members;
}

} // namespace daybook
