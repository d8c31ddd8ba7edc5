#include "core/merge/Merge.h"

#include "core/memory/Accesses.h"
#include "core/merge/Receiver.h"
#include "core/merge/Repair.h"
#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"
#include "core/records/Store.h"
#include "core/storage/FileSystem.h"
#include "core/storage/Schema.h"
#include "core/storage/Snapshot.h"

#include <QTemporaryDir>

namespace daybook::merge {
namespace {

constexpr qint64 RecordsPerStep = 500;

/// One merge of one snapshot of another store.
class FileMerge
{
public:
    FileMerge(Transaction &tx, Connection &source, const FileOptions &options)
        : m_tx(tx), m_source(source), m_options(options), m_requester(tx.caller()), m_receiver(tx)
    {
    }

    Result<Tally> run()
    {
        const qint64 start = lastRevision(m_tx.sql());
        const QSet<RecordId> ids = chooseRecords();
        admitChanges(ids);
        qint64 done = 0;
        for (Rows rows = m_source.query(records::select("ORDER BY kind, number")); rows.next();) {
            const Record theirs = records::read(rows);
            if (!ids.contains(theirs.id))
                continue;
            if (done % RecordsPerStep == 0)
                RETURN_IF_FAILED(report(done, ids.size()));
            RETURN_IF_FAILED(bring(theirs));
            ++done;
        }
        m_receiver.finish();
        m_tally.conflicts += repair(m_tx, start);
        m_tally.needsScrub = m_receiver.hasErasedText();
        RETURN_IF_FAILED(report(ids.size(), ids.size()));
        return m_tally;
    }

private:
    Result<> report(qint64 done, qint64 total) const
    {
        if (m_options.progress)
            m_options.progress(done, total);
        if (m_options.stop.stop_requested())
            return Error{ErrorCode::Cancelled, tr("The merge was cancelled, and nothing was changed.")};
        return {};
    }

    QSet<RecordId> chooseRecords()
    {
        QList<RecordId> ids = m_source.column("SELECT id FROM records");
        if (m_options.includes || m_requester.actor.isAutomatic())
            ids.removeIf([this](RecordId id) { return !isWanted(*records::byId(m_source, id)); });
        return {ids.cbegin(), ids.cend()};
    }

    bool isWanted(const Record &theirs)
    {
        if (m_options.includes && !m_options.includes(theirs))
            return false;
        if (!m_requester.actor.isAutomatic())
            return true;
        const auto ours = records::byUid(m_tx.sql(), theirs.uid);
        if (theirs.isHidden || (ours && (ours->isHidden || ours->state == State::Absent)))
            return false;
        if (theirs.state != State::Purged)
            return true;
        m_tally.purgesLeft += ours && ours->state != State::Purged ? 1 : 0;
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
        if (after.kind == Kind::Memory && (after.isLive() || isInTrash(after.state))) {
            if (const Access access = accesses::of(m_source, theirs.id); access != Access())
                accesses::raise(m_tx.sql(), after.id, access);
        }

        const bool isUnseen = !m_requester.sees(theirs) || !m_requester.sees(before) || !m_requester.sees(after);
        const bool isOnlyATombstone = after.state == State::Purged && (before.id == 0 || before.state == State::Purged);
        if (isUnseen || isOnlyATombstone || theirs.kind == Kind::Project || theirs.state == State::Absent)
            return {};
        m_tally.conflicts += m_receiver.newConflicts() - conflictsBefore;
        if (before.state == State::Absent && after.isLive())
            ++m_tally.added[after.kind];
        else if (before.state != after.state || before.content() != after.content())
            ++m_tally.changed;
        else
            ++m_tally.skipped;
        return {};
    }

    Transaction &m_tx;
    Connection &m_source;
    const FileOptions &m_options;
    Caller m_requester;
    Receiver m_receiver;
    Tally m_tally;
};

/// A source in an older format, or with edits by other programs that it has not logged yet, has to be written to
/// before it can be read. That is done to a copy.
Result<Tally> mergeUpdatedCopy(Transaction &tx, Connection &source, const FileOptions &options)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Error{ErrorCode::Unavailable, tr("Cannot make a temporary folder: %1").arg(folder.errorString())};
    const QString copy = folder.filePath(u"source.db"_s);
    RETURN_IF_FAILED(writeSnapshot(source, copy));
    const SystemClock clock;
    Store store({.path = copy, .stateFolder = folder.path()}, clock);
    return store.read([&](Connection &sql) { return FileMerge(tx, sql, options).run(); });
}

} // namespace

qint64 Tally::addedInAll() const
{
    qint64 sum = 0;
    for (const auto &[kind, count] : added)
        sum += count;
    return sum;
}

Result<Tally> mergeFile(Transaction &tx, const QString &path, const FileOptions &options)
{
    const quint64 identity = files::identity(path);
    if (identity == 0)
        return Error{ErrorCode::NotFound, tr("There is no file %1.").arg(path)};
    if (identity == files::identity(tx.sql().path()))
        return Error{ErrorCode::Invalid, tr("%1 is this store itself, so there is nothing to merge.").arg(path)};

    Connection source(path, Connection::Mode::ReadOnly);
    source.execute("BEGIN");
    const auto kind = schema::identify(source);
    RETURN_IF_FAILED(kind);
    if (*kind != schema::FileKind::Current && *kind != schema::FileKind::Older)
        return Error{ErrorCode::Invalid, tr("%1 is not a Daybook store, so it has no history to merge.").arg(path)};
    if (*kind == schema::FileKind::Current && !source.value("SELECT 1 FROM outside_edits"))
        return FileMerge(tx, source, options).run();
    source.execute("COMMIT");
    return mergeUpdatedCopy(tx, source, options);
}

} // namespace daybook::merge
