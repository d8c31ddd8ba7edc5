#include "core/records/Rollback.h"

#include "core/records/Accesses.h"
#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"
#include "core/records/TreeShape.h"

namespace daybook {
namespace {

constexpr qint64 RevisionsAtOnce = 500;

void tellOfCut(Transaction &tx, const Record &record)
{
    for (const auto &listener : tx.projection().listeners())
        listener->historyCut(record);
}

void removeStaged(Transaction &tx, Record record)
{
    Connection &sql = tx.sql();
    changelog::eraseRevisions(sql, record.id);
    changelog::forgetRevealed(sql, record.id);
    forgetVersions(sql, record.id);
    accesses::forget(sql, record.id);
    tx.projection().remove(record);
    record.state = State::Absent;
    tellOfCut(tx, record);
}

/// Whether others have since put something below the memory, or given its earlier name to another.
bool wouldBreakTree(Connection &sql, const Record &memory, const Version &earlier, const longwork::Pending &work)
{
    const auto isAnothers = [&](const Record &other) {
        return other.id != memory.id && !other.isStaged
               && std::ranges::any_of(changelog::revisions(sql, other), [&work](const Revision &revision) {
                      return revision.id >= work.firstRevision && revision.batch != work.batch;
                  });
    };
    return std::ranges::any_of(earlier.state == State::Live
                                   ? tree::namesakes(sql, earlier.content.parent, earlier.content.title)
                                   : tree::children(sql, memory.uid),
                               isAnothers);
}

void takeBackRevisions(Transaction &tx, const Record &record, const longwork::Pending &work)
{
    Connection &sql = tx.sql();
    QList<Revision> log = changelog::revisions(sql, record);
    QList<qint64> own;
    log.removeIf([&](const Revision &revision) {
        if (revision.batch == work.batch)
            own.append(revision.id);
        return revision.batch == work.batch;
    });
    if (own.isEmpty())
        return;
    const auto isLater = [first = std::ranges::min(own)](const Revision &revision) { return revision.id > first; };
    if (std::ranges::any_of(log, isLater)
        || (record.kind == Kind::Memory && wouldBreakTree(sql, record, foldRevisions(log), work)))
        return;
    for (const qint64 revision : std::as_const(own))
        changelog::eraseRevision(sql, revision);
    tellOfCut(tx, refold(tx, record, log));
}

} // namespace

void rollBack(Transaction &tx, const longwork::Pending &work)
{
    Connection &sql = tx.sql();
    for (qint64 last = changelog::lastRevision(sql); last >= work.firstRevision;) {
        const QList<changelog::LogRow> rows =
            changelog::rowsOfBatch(sql, work.batch, work.firstRevision, last, RevisionsAtOnce);
        last = rows.isEmpty() ? 0 : rows.last().revision - 1;
        for (const changelog::LogRow &row : rows) {
            tx.pause();
            if (const auto record = records::byId(sql, row.record); record && record->isStaged)
                removeStaged(tx, *record);
            else if (record)
                takeBackRevisions(tx, *record, work);
        }
    }
    changelog::eraseBlankChanges(sql, work.firstChange, tx.logBlankChange());
}

} // namespace daybook
