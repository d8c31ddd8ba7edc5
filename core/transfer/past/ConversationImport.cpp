#include "core/transfer/past/ConversationImport.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/records/PastQueries.h"
#include "core/storage/LocalValues.h"
#include "core/time/TimeText.h"
#include "core/transfer/past/NetEntries.h"
#include "core/transfer/past/Past.h"
#include "core/transfer/past/Spool.h"
#include "core/transfer/past/TranscriptFile.h"

#include <QDataStream>
#include <QDir>

namespace daybook::past {
namespace {

constexpr QStringView EndedProperty = u"ended";

/// One task's entry on its way to the store. Without a title, the safety net stands for the task.
struct SpooledTask
{
    QUuid uid;
    qint64 createdAt = 0;
    Content content;

    template <typename Stream, typename Pass>
    void pass(Stream &stream, const Pass &each)
    {
        std::apply([&](auto &...values) { (each(stream, values), ...); },
                   std::tie(uid, createdAt, content.project, content.title, content.body, content.files, content.branch,
                            content.properties));
    }
};

QByteArray propertyValue(const QString &text)
{
    return QByteArray::fromStdString(dumpJson(text));
}

class ConversationRun
{
public:
    ConversationRun(const Filing::Request &request, const ConversationSource &source, ImportSummary &summary)
        : m_request(request),
          m_source(source),
          m_summary(summary),
          m_places(request.store, request.caller, request.options.isPreview)
    {
    }

    Result<> run()
    {
        RETURN_IF_FAILED(m_request.store.read([this](Connection &sql) { return chooseFiles(sql); }));
        if (m_due.isEmpty() && m_source.followsFrom)
            return {};
        qint64 total = 0;
        for (const Due &due : std::as_const(m_due))
            total += due.file.size();
        const Task reading = m_request.options.task.part(0, 80);
        ProgressMeter meter(reading);
        for (qint64 done = 0; Due & due : m_due) {
            RETURN_IF_FAILED(read(due, [&](qint64 bytes) { meter.reach(std::min(done + bytes, total), total); }));
            done += due.file.size();
        }
        return Filing::run(m_request, m_summary, [this](Filing &filing) { write(filing); });
    }

private:
    /// A file that has to be read. Its mark says that the store has all of it, as long as its stamp stays the same.
    struct Due
    {
        QFileInfo file;
        QString markName;
        QString stamp;
        std::optional<qsizetype> tasks; ///< Once it has been read, and none of it was left out.
    };

    Result<> chooseFiles(Connection &sql)
    {
        const QString prefix = m_source.followsFrom ? u"followed/"_s : u"transcript/"_s;
        const ChangeId undo = m_source.followsFrom ? 0 : changelog::lastUndoOfImport(sql);
        for (const QFileInfo &file : m_source.files) {
            const Due due{file, prefix + QUuid::createUuidV5({}, file.filePath()).toString(QUuid::Id128),
                          u"%1 %2 %3 "_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()).arg(undo)};
            if (const QString mark = local::value(sql, due.markName).value_or(QString()); mark.startsWith(due.stamp))
                m_summary.known += mark.mid(due.stamp.size()).toLongLong();
            else
                m_due << due;
        }
        if (!m_due.isEmpty())
            m_net.emplace(sql);
        return {};
    }

    void skip(const QFileInfo &file, const SkippedRecord &part)
    {
        const QString name = file.filePath() == m_request.path ? file.fileName()
                                                               : QDir(m_request.path).relativeFilePath(file.filePath());
        if (++m_summary.skippedCount <= ImportSummary::MostListed)
            m_summary.skipped.append({part.where.isEmpty() ? name : name + u", "_s + part.where, part.reason});
    }

    Result<> read(Due &due, const std::function<void(qint64)> &onBytes)
    {
        Result<ReadTranscript> found = Error{ErrorCode::Invalid, tr("It is compressed. Unpack it with `zstd -d`.")};
        if (due.file.suffix() != u"zst")
            found = readTranscript(due.file.filePath(), onBytes);
        if (!found) {
            skip(due.file, {.reason = found.error().message});
            return {};
        }
        for (const SkippedRecord &line : std::as_const(found->skippedLines))
            skip(due.file, line);

        Transcript &transcript = found->transcript;
        const qsizetype turns = transcript.turns.size();
        RETURN_IF_FAILED(dropExcludedTurns(transcript));
        const bool isWhole = transcript.turns.size() == turns;
        const Result<qsizetype> tasks = spoolTasks(std::move(transcript), *found->format, due.file);
        RETURN_IF_FAILED(tasks);
        if (isWhole || m_source.followsFrom)
            due.tasks = *tasks;
        return {};
    }

    /// Those that were held in a project with capture off, or went into one.
    Result<> dropExcludedTurns(Transcript &transcript)
    {
        if (m_places.capture().excludedProjects.isEmpty())
            return {};
        QList<Turn> kept;
        for (Turn &turn : transcript.turns) {
            QStringList folders = QStringList{transcript.folder} + turn.folders;
            for (const QString &file : std::as_const(turn.files))
                folders << QFileInfo(file).path();
            Result<QString> excluded = QString();
            while (excluded && excluded->isEmpty() && !folders.isEmpty())
                excluded = m_places.excludedProjectAt(folders.takeFirst());
            RETURN_IF_FAILED(excluded);
            if (excluded->isEmpty())
                kept << std::move(turn);
            else
                shareOf(m_summary, *excluded).isCaptureOff = true;
        }
        if (kept.size() < transcript.turns.size())
            transcript.title.clear();
        transcript.turns = kept;
        return {};
    }

    Result<qsizetype> spoolTasks(Transcript transcript, const TranscriptFormat &format, const QFileInfo &file)
    {
        const QString id = transcript.id;
        const QString folder = transcript.folder;
        const bool hadBranch =
            std::ranges::any_of(transcript.turns, [](const Turn &turn) { return !turn.branch.isEmpty(); });
        QList<ConversationTask> tasks = tasksOf(std::move(transcript));
        tasks.removeIf(
            [this](const ConversationTask &task) { return task.turns.first().start < m_source.followsFrom; });
        if (tasks.isEmpty())
            return 0;
        const Result<Place> place = m_places.at(folder, hadBranch);
        RETURN_IF_FAILED(place);
        m_net->removeCovered(id, *place, tasks);

        for (const ConversationTask &task : std::as_const(tasks)) {
            SpooledTask spooled{.uid = task.uid};
            if (!task.turns.isEmpty()) {
                spooled.content = task.entry(*place);
                const Instant start = spooled.content.createdAt;
                spooled.createdAt =
                    start == Instant() ? file.lastModified().toSecsSinceEpoch() : start.time_since_epoch() / 1s;
                const Instant end = std::chrono::floor<std::chrono::seconds>(task.turns.last().end);
                spooled.content.properties = {{u"client"_s, propertyValue(format.client)},
                                              {u"session"_s, propertyValue(id)},
                                              {EndedProperty.toString(), propertyValue(utcIsoTime(end))}};
            }
            QByteArray bytes;
            QDataStream out(&bytes, QIODevice::WriteOnly);
            spooled.pass(out, [](QDataStream &stream, const auto &value) { stream << value; });
            m_spool.append(bytes);
        }
        return tasks.size();
    }

    void write(Filing &filing)
    {
        const Task writing = m_request.options.task.part(80, 100);
        ProgressMeter meter(writing);
        for (QDataStream in(&m_spool.from()); !in.atEnd(); meter.reach(in.device()->pos(), m_spool.size())) {
            SpooledTask task;
            task.pass(in, [](QDataStream &stream, auto &value) { stream >> value; });
            if (in.status() != QDataStream::Ok)
                throw StorageFailure{{ErrorCode::Unavailable, tr("A temporary file cannot be read.")}};
            if (task.content.title.isEmpty()) {
                ++m_summary.known;
                filing.withdraw(task.uid);
                continue;
            }
            task.content.createdAt = Instant(std::chrono::seconds(task.createdAt));
            task.content.source = ConversationSourceName;
            // An older copy of the file must not take back what came later.
            const QByteArray ended = task.content.properties.value(EndedProperty.toString());
            filing.file(task.uid, task.content, [&ended](const Record &had) {
                return had.properties.value(EndedProperty.toString()) <= ended;
            });
        }
        // After the last pause, since a rollback would leave them.
        for (const Due &due : filing.isPreview() ? QList<Due>() : m_due) {
            if (due.tasks)
                local::setValue(filing.sql(), due.markName, due.stamp + QString::number(*due.tasks));
        }
    }

    const Filing::Request &m_request;
    const ConversationSource &m_source;
    ImportSummary &m_summary;
    Places m_places;
    std::optional<NetEntries> m_net;
    QList<Due> m_due;
    Spool m_spool;
};

} // namespace

Result<> importConversations(Filing::Request request, const ConversationSource &source, ImportSummary &summary)
{
    request.revivesUndone = !source.followsFrom;
    return ConversationRun(request, source, summary).run();
}

} // namespace daybook::past
