#include "core/base/Limits.h"
#include "core/records/Identity.h"
#include "core/time/TimeText.h"
#include "core/transfer/readers/Formats.h"
#include "core/transfer/text/Archive.h"
#include "core/transfer/text/JsonFields.h"

#include <QDir>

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
    entry.fitTags(u"topic_key"_s);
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

/// Reads an export, or the chunks of a folder, in which an observation that was revised stands more than once.
class EngramData
{
public:
    explicit EngramData(RecordSink &sink) : m_sink(sink) {}

    Result<> read(TextFile &text, const QString &chunk = {})
    {
        RETURN_IF_FAILED(readJsonLists(text, {"sessions"}, [&](const JsonItem &item) {
            JsonFields session(item.value);
            m_sessionProjects.insert(session.text("id"), session.text("project"));
        }));
        return readJsonLists(text, {"observations"}, [&](const JsonItem &item) {
            JsonFields fields(item.value);
            Incoming entry = engramEntry(fields, m_sessionProjects);
            entry.where = chunk.isEmpty() ? item.where : chunk + u", "_s + item.where;
            const QString fault =
                fields.text("deleted_at").isEmpty() ? fields.fault() : tr("It was deleted in engram.");
            if (chunk.isEmpty())
                m_sink.addUnless(fault, std::move(entry));
            else
                keepLatest(std::move(entry), fault, fields.text("id"));
        });
    }

    void finish()
    {
        for (auto &[entry, fault] : m_latest)
            m_sink.addUnless(fault, std::move(entry));
    }

private:
    void keepLatest(Incoming entry, const QString &fault, const QString &id)
    {
        const QString key = entry.uid.toString() + (entry.mayHaveTwins ? id : QString());
        if (!m_places.contains(key)) {
            m_places.insert(key, m_latest.size());
            m_latest.emplace_back(std::move(entry), fault);
        } else if (auto &kept = m_latest[m_places.value(key)];
                   kept.first.content.updatedAt <= entry.content.updatedAt) {
            kept = {std::move(entry), fault};
        }
    }

    RecordSink &m_sink;
    QHash<QString, QString> m_sessionProjects;
    QHash<QString, qsizetype> m_places;
    QList<std::pair<Incoming, QString>> m_latest; ///< Each with its fault.
};

Result<> readEngram(Source &source, RecordSink &sink)
{
    return EngramData(sink).read(*source.text);
}

/// Those of `.engram` or of its `chunks`, in the manifest's order, which is that of their making.
QFileInfoList engramChunks(const QDir &folder)
{
    const QDir chunks = folder.dirName() == u"chunks" ? folder : QDir(folder.filePath(u"chunks"_s));
    QFile file(chunks.filePath(u"../manifest.json"_s));
    if (!QFileInfo(file).isFile() && !chunks.path().endsWith(u"/.engram/chunks"))
        return {};
    const QByteArray manifest = file.open(QIODevice::ReadOnly) ? file.read(limits::MessageBytes) : QByteArray();
    QFileInfoList files = chunks.entryInfoList({u"*.jsonl.gz"_s}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(files, {}, [&](const QFileInfo &chunk) {
        return size_t(manifest.indexOf('"' + chunk.baseName().toUtf8() + '"'));
    });
    return files;
}

bool isEngramFolder(const Source &source)
{
    return source.isFolder && !engramChunks(source.path).isEmpty();
}

Result<> readEngramFolder(Source &source, RecordSink &sink)
{
    const QFileInfoList chunks = engramChunks(source.path);
    source.total = chunks.size();
    EngramData data(sink);
    for (const QFileInfo &chunk : chunks) {
        const Result<> read = withGunzipped(chunk.filePath(), source.options.task, [&](QIODevice &content) -> Result<> {
            TextFile text(content, source.options.task);
            RETURN_IF_FAILED(text.open(Utf8Name.toString()));
            return data.read(text, chunk.fileName());
        });
        if (!read)
            sink.skip(chunk.fileName(), read.error().message);
        ++source.done;
    }
    data.finish();
    return {};
}

} // namespace

const Reader engramReader{"engram", isEngram, readEngram};
const Reader engramFolderReader{"engram", isEngramFolder, readEngramFolder};

} // namespace daybook::transfer
