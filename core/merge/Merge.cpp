#include "core/merge/Merge.h"

#include "core/merge/Receiver.h"
#include "core/merge/Repair.h"
#include "core/platform/FileSystem.h"
#include "core/records/Accesses.h"
#include "core/records/ChangeLog.h"
#include "core/records/JournalTable.h"
#include "core/records/RecordTable.h"
#include "core/records/Store.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

#include <QTemporaryDir>

namespace daybook::merge {
namespace {

/// One merge of one snapshot of another store.
class FileMerge
{
public:
    FileMerge(Transaction &tx, Connection &source, const Task &task)
        : m_tx(tx), m_source(source), m_meter(task), m_requester(tx.caller()), m_receiver(tx)
    {
    }

    Result<Outcome> run()
    {
        const qint64 start = lastRevision(m_tx.sql());
        const QSet<RecordId> ids = chooseRecords();
        admitChanges(ids);
        qint64 done = 0;
        for (Rows rows = m_source.query(records::select("ORDER BY kind, number")); rows.next();) {
            const Record theirs = records::read(rows);
            if (!ids.contains(theirs.id))
                continue;
            m_meter.reach(done++, ids.size());
            RETURN_IF_FAILED(bring(theirs));
        }
        m_receiver.finish();
        m_outcome.conflicts += repair(m_tx, start);
        m_outcome.needsScrub = m_receiver.hasErasedText();
        if (m_requester.actor.isAutomatic() && hasRepairedHidden())
            return Error{
                ErrorCode::Conflict,
                tr("Merging that file is not available here. The person can import it in the Daybook window.")};
        m_meter.reach(ids.size(), ids.size());
        return m_outcome;
    }

private:
    bool hasRepairedHidden()
    {
        return m_tx.sql()
            .value("SELECT 1 FROM revisions JOIN records ON records.id = record WHERE change = ? AND hidden",
                   m_tx.change())
            .has_value();
    }

    QSet<RecordId> chooseRecords()
    {
        QList<RecordId> ids = m_source.column("SELECT id FROM records");
        if (m_requester.actor.isAutomatic())
            ids.removeIf([this](RecordId id) { return !mayAnAgentBring(*records::byId(m_source, id)); });
        return {ids.cbegin(), ids.cend()};
    }

    bool mayAnAgentBring(const Record &theirs)
    {
        const auto ours = records::byUid(m_tx.sql(), theirs.uid);
        if (theirs.isHidden || (ours && (ours->isHidden || ours->state == State::Absent)))
            return false;
        if (theirs.state != State::Purged)
            return true;
        m_outcome.purgesLeft += ours && ours->state != State::Purged ? 1 : 0;
        return false;
    }

    /// In the order in which they happened, which is how the activity list will show them.
    void admitChanges(const QSet<RecordId> &records)
    {
        const std::string query =
            "SELECT " + std::string(changelog::ChangeColumns)
            + ", v.record FROM changes c CROSS JOIN revisions v ON v.change = c.id ORDER BY c.stamp";
        ChangeId admitted = 0;
        for (Rows rows = m_source.query(query); rows.next();) {
            if (rows.integer(0) != admitted && records.contains(rows.integer(changelog::ChangeColumnCount))) {
                m_receiver.admit(changelog::readChange(rows));
                admitted = rows.integer(0);
            }
        }
    }

    Result<> bring(const Record &theirs)
    {
        const Incoming incoming{theirs.uid, theirs.kind, changelog::revisions(m_source, theirs), theirs.number};
        const auto isSound = [&](const Revision &revision) { return isWellFormed(revision, theirs.kind); };
        if (theirs.uid.isNull() || !std::ranges::all_of(incoming.revisions, isSound))
            return Error{ErrorCode::Damaged,
                         tr("The history in %1 is damaged. Nothing was merged.").arg(m_source.path())};

        const qint64 conflictsBefore = m_receiver.newConflicts();
        const auto received = m_receiver.receive(incoming);
        RETURN_IF_FAILED(received);
        const auto &[before, after, isNews] = *received;
        if (after.kind == Kind::Memory && after.hasText()) {
            if (const Access access = accesses::of(m_source, theirs.id); access != Access())
                accesses::raise(m_tx.sql(), after.id, access);
        }

        const bool isUnseen = !m_requester.sees(theirs) || !m_requester.sees(before) || !m_requester.sees(after);
        const bool isOnlyATombstone = after.state == State::Purged && (before.id == 0 || before.state == State::Purged);
        m_outcome.hasUncounted |= !m_requester.sees(theirs) && theirs.isLive() && isNews;
        if (isUnseen || isOnlyATombstone || theirs.kind == Kind::Project || theirs.state == State::Absent)
            return {};
        m_outcome.conflicts += m_receiver.newConflicts() - conflictsBefore;
        if (before.state == State::Absent && after.isLive())
            m_outcome.added.add(after.kind);
        else if (before.state != after.state || before.content() != after.content())
            ++m_outcome.changed;
        else
            ++m_outcome.skipped;
        return {};
    }

    Transaction &m_tx;
    Connection &m_source;
    ProgressMeter m_meter;
    Caller m_requester;
    Receiver m_receiver;
    Outcome m_outcome;
};

/// A source in an older format, or with edits by other programs that it has not logged yet, has to be written to
/// before it can be read. That is done to a copy.
Result<Outcome> mergeUpdatedCopy(Transaction &tx, Connection &source, const Task &task)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Error{ErrorCode::Unavailable, tr("Cannot make a temporary folder: %1").arg(folder.errorString())};
    const QString copy = folder.filePath(u"source.db"_s);
    RETURN_IF_FAILED(writeSnapshot(source, copy));
    const SystemClock clock;
    Store store({.path = copy, .stateFolder = folder.path()}, clock);
    return store.read([&](Connection &sql) { return FileMerge(tx, sql, task).run(); });
}

} // namespace

Result<Outcome> mergeFile(Transaction &tx, const QString &path, const Task &task)
{
    const files::Identity identity = files::identity(path);
    if (identity.isNull())
        return Error{ErrorCode::NotFound, tr("There is no file %1.").arg(path)};
    if (identity == files::identity(tx.sql().path()))
        return Error{ErrorCode::Invalid, tr("%1 is this store itself, so there is nothing to merge.").arg(path)};

    Connection source(path, Connection::Mode::ReadOnly);
    source.execute("BEGIN");
    const auto kind = schema::identify(source);
    RETURN_IF_FAILED(kind);
    if (*kind != schema::FileKind::Current && *kind != schema::FileKind::Older)
        return Error{ErrorCode::Invalid, tr("%1 is not a Daybook store, so it has no history to merge.").arg(path)};
    if (*kind == schema::FileKind::Current && !journaltable::hasOutsideEdits(source))
        return FileMerge(tx, source, task).run();
    source.execute("COMMIT");
    return mergeUpdatedCopy(tx, source, task);
}

} // namespace daybook::merge
