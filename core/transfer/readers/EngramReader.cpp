#include "core/records/Identity.h"
#include "core/time/TimeText.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/JsonFields.h"

namespace daybook::transfer {
namespace {

bool isEngram(const Source &source)
{
    return source.hasMember("observations") && (source.hasMember("exported_at") || source.hasMember("sessions"));
}

Incoming engramEntry(JsonFields &fields, const QHash<QString, QString> &sessionProjects)
{
    const QTimeZone utc = QTimeZone::utc();
    const QString session = fields.text("session_id");
    Incoming entry{.content = {.updatedAt = fields.time("updated_at", utc),
                               .project = fields.text("project"),
                               .title = fields.text("title"),
                               .body = fields.text("content"),
                               .tags = {fields.text("type"), fields.text("topic_key")}}};
    Content &content = entry.content;
    entry.setDate(fields.time("created_at", utc));
    entry.fitTitle();
    if (content.updatedAt <= content.createdAt)
        content.updatedAt.reset();
    if (content.project.isEmpty())
        content.project = sessionProjects.value(session);

    const QString syncId = fields.text("sync_id");
    entry.mayHaveTwins = syncId.isEmpty();
    entry.uid = syncId.isEmpty() ? derivedUid({u"engram"_s, session, sqlTime(content.createdAt), content.title})
                                 : derivedUid({u"engram"_s, syncId});
    return entry;
}

Result<> readEngram(Source &source, RecordSink &sink)
{
    QHash<QString, QString> sessionProjects;
    RETURN_IF_FAILED(readJsonLists(*source.text, {"sessions"}, [&](const JsonItem &item) {
        JsonFields session(item.value);
        sessionProjects.insert(session.text("id"), session.text("project"));
    }));
    return readJsonLists(*source.text, {"observations"}, [&](const JsonItem &item) {
        JsonFields fields(item.value);
        Incoming entry = engramEntry(fields, sessionProjects);
        entry.where = item.where;
        const bool isDeleted = !fields.text("deleted_at").isEmpty();
        sink.addUnless(isDeleted ? tr("It was deleted in engram.") : fields.fault(), std::move(entry));
    });
}

} // namespace

const Reader engramReader{"engram", isEngram, readEngram};

} // namespace daybook::transfer
