#include "core/transfer/ExportJson.h"

#include "core/base/Text.h"
#include "core/records/RecordJson.h"
#include "core/time/TimeText.h"

namespace daybook::transfer {
namespace {

/// What an export says about a record besides its fields.
constexpr std::array<std::string_view, 7> EnvelopeKeys{"daybook",      "kind",          "id",         "uid",
                                                       "access_count", "last_accessed", "replaced_by"};

/// Reads a field as people and other programs spell it, where JsonFields knows how. Returns false for any other type.
template <typename T>
bool readLeniently(JsonFields &fields, const char *key, const QTimeZone &zone, T &value)
{
    if constexpr (std::is_same_v<T, QString>)
        value = fields.text(key);
    else if constexpr (std::is_same_v<T, QStringList>)
        value = std::string_view(key) == "tags" ? fields.tags(key) : fields.texts(key);
    else if constexpr (std::is_same_v<T, bool>)
        value = fields.flag(key);
    else if constexpr (std::is_same_v<T, QUuid>)
        value = fields.uuid(key);
    else if constexpr (std::is_same_v<T, Instant>)
        value = fields.time(key, zone).value_or(Instant());
    else if constexpr (std::is_same_v<T, std::optional<Instant>>)
        value = fields.time(key, zone);
    else
        return false;
    return true;
}

/// Reads a field that the first release did not have, or one that is not known at all. Files from before a field was
/// added may use its key for something else, so a value that does not fit is kept as a property.
Fields readLaterField(const std::string &key, const Json &value, const QTimeZone &zone, Content &content)
{
    Json alone = Json::object();
    alone[key] = value;
    JsonFields fields(alone);
    Result<Patch> patch = patchFromJson(alone);
    forEachField([&](const auto &spec) {
        if (Patch spelt{spec.field}; !patch && key == spec.name
                                     && readLeniently(fields, spec.name, zone, spelt.values.*spec.member)
                                     && fields.fault().isEmpty())
            patch = spelt;
    });
    if (!patch) {
        content.properties.insert(membersFromJson(alone));
        return Field::Properties;
    }
    patch->values.properties.insert(content.properties);
    content = patch->appliedTo(std::move(content));
    return patch->fields;
}

/// Takes one member of a record's object. Returns the field that it is, unless that is one of OriginalFields.
Fields readMember(JsonFields &fields, const std::string &key, const Json &value, const QTimeZone &zone,
                  Content &content)
{
    if (std::ranges::any_of(EnvelopeKeys, [&key](std::string_view own) { return isSameKey(key, own); }))
        return {};
    const char *name = nullptr;
    Fields field;
    forEachField([&](const auto &spec) {
        if (name || !isSameKey(key, spec.name))
            return;
        name = spec.name;
        field = spec.field;
        if (OriginalFields.testFlag(spec.field))
            readLeniently(fields, name, zone, content.*spec.member);
    });
    if (name && (field.testAnyFlags(OriginalFields) || value.empty() || value == false))
        return field & ~OriginalFields;
    return readLaterField(name ? name : key, value, zone, content);
}

} // namespace

std::string_view listName(Kind kind)
{
    if (kind == Kind::Entry)
        return "entries";
    return kind == Kind::Memory ? "memories" : "notes";
}

std::string otherListName(const QString &kind)
{
    const std::string name = kind.toStdString();
    constexpr std::array<std::string_view, 6> Taken{"format", "version", "exported_at", "entries", "memories", "notes"};
    return std::ranges::any_of(Taken, [&name](std::string_view key) { return isSameKey(name, key); })
               ? name + "_records"
               : name;
}

Json exportedJson(const Record &record, const Access &access, const QUuid &successor)
{
    // The keys that lead are in the order in which the first release wrote them.
    Json json = Json::object();
    json.get_ref<Json::object_t &>().reserve(std::tuple_size_v<decltype(FieldSpecs)> + EnvelopeKeys.size());
    json["uid"] = nullptr;
    json["id"] = nullptr;
    if (record.kind == Kind::Memory)
        json["parent"] = nullptr;
    json.update(recordToJson(record, Field::CreatedAt | Field::UpdatedAt | Field::Private));
    if (isWritten(record.kind))
        json.erase("kind");
    if (record.project.isEmpty() && json.contains("project"))
        json["project"] = nullptr;
    if (record.kind == Kind::Entry)
        json["replaced_by"] = successor.isNull() ? Json() : Json(successor.toString(QUuid::WithoutBraces));
    if (record.kind == Kind::Memory) {
        json["access_count"] = access.count;
        json["last_accessed"] = access.last ? Json(utcIsoTime(*access.last)) : Json();
    }
    return json;
}

Incoming importedRecord(JsonFields &fields, Kind kind, const QTimeZone &zone)
{
    Incoming record{.kind = kind,
                    .uid = fields.uuid("uid"),
                    .number = fields.count("id"),
                    .access = {fields.count("access_count"), fields.time("last_accessed", zone)}};
    if (fields.object().is_object()) {
        for (const auto &[key, value] : fields.object().get_ref<const Json::object_t &>())
            record.given |= readMember(fields, key, value, zone, record.content);
    }
    if (kind != Kind::Memory && kind != Kind::Other)
        record.content.parent = QUuid();
    record.isVerbatim = !record.uid.isNull();
    const bool isDated = record.content.createdAt != Instant() || !fields.text("created_at").trimmed().isEmpty();
    record.setDate(isDated ? std::optional(record.content.createdAt) : std::nullopt);
    return record;
}

} // namespace daybook::transfer
