#include "core/transfer/RecordJson.h"

#include "core/time/TimeText.h"

namespace daybook::transfer {

std::string_view listName(Kind kind)
{
    if (kind == Kind::Entry)
        return "entries";
    return kind == Kind::Memory ? "memories" : "notes";
}

Json recordToJson(const Record &record, const Access &access)
{
    const auto time = [](std::optional<Instant> value) { return value ? Json(utcIsoTime(*value)) : Json(); };
    const bool isMemory = record.kind == Kind::Memory;
    Json json = Json::object();
    json.get_ref<Json::object_t &>().reserve(16);
    json["uid"] = record.uid.toString(QUuid::WithoutBraces);
    json["id"] = record.number;
    if (isMemory)
        json["parent"] = record.parent.isNull() ? Json() : Json(record.parent.toString(QUuid::WithoutBraces));
    json["created_at"] = time(record.createdAt);
    json["updated_at"] = time(record.updatedAt);
    json["project"] = record.project.isEmpty() ? Json() : Json(record.project);
    if (record.kind != Kind::Note || !record.title.isEmpty())
        json["title"] = record.title;
    json["body"] = record.body;
    json["tags"] = record.tags;
    if (isMemory || !record.author.isEmpty())
        json["author"] = record.author;
    json["private"] = record.isPrivate;
    json["pinned"] = record.isPinned;
    if (isMemory) {
        json["access_count"] = access.count;
        json["last_accessed"] = time(access.last);
    }
    return json;
}

Incoming recordFromJson(JsonFields &fields, Kind kind, const QTimeZone &zone)
{
    Incoming record{.kind = kind,
                    .content = {.updatedAt = fields.time("updated_at", zone),
                                .project = fields.text("project"),
                                .title = fields.text("title"),
                                .body = fields.text("body"),
                                .tags = fields.tags("tags"),
                                .author = fields.text("author"),
                                .parent = kind == Kind::Memory ? fields.uuid("parent") : QUuid(),
                                .isPrivate = fields.flag("private"),
                                .isPinned = fields.flag("pinned")},
                    .uid = fields.uuid("uid"),
                    .number = fields.count("id"),
                    .access = {fields.count("access_count"), fields.time("last_accessed", zone)}};
    record.isVerbatim = !record.uid.isNull();
    record.setDate(fields.time("created_at", zone));
    return record;
}

} // namespace daybook::transfer
