#include "core/records/Rollback.h"

#include "core/base/Text.h"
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

/// Returns false if they have to stay.
bool takeBackRevisions(Transaction &tx, const Record &record, const longwork::Pending &work)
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
        return true;
    const auto isLater = [first = std::ranges::min(own)](const Revision &revision) { return revision.id > first; };
    if (std::ranges::any_of(log, isLater))
        return false;
    if (record.isStaged) {
        removeStaged(tx, record);
        return true;
    }
    if (record.kind == Kind::Memory && wouldBreakTree(sql, record, foldRevisions(log), work))
        return false;
    for (const qint64 revision : std::as_const(own))
        changelog::eraseRevision(sql, revision);
    tellOfCut(tx, refold(tx, record, log));
    return true;
}

/// A memory that stays where the work put it may have lost its parent with the rest. It goes to the top level.
void rehome(Transaction &tx, const Record &memory)
{
    if (memory.kind != Kind::Memory || memory.parent.isNull() || records::idOf(tx.sql(), memory.parent))
        return;
    constexpr qsizetype SuffixRoom = 12;
    Content content = memory;
    content.parent = QUuid();
    content.isPrivate |= memory.isHidden;
    for (int number = 2; tree::child(tx.sql(), {}, content.title); ++number)
        content.title =
            u"%1 (%2)"_s.arg(shortened(memory.title, limits::NameCharacters - SuffixRoom), QString::number(number));
    tx.revise(memory, content, memory.state);
}

} // namespace

void rollBack(Transaction &tx, const longwork::Pending &work)
{
    Connection &sql = tx.sql();
    QList<changelog::LogRow> kept;
    for (qint64 last = changelog::lastRevision(sql); last >= work.firstRevision;) {
        const QList<changelog::LogRow> rows =
            changelog::rowsOfBatch(sql, work.batch, work.firstRevision, last, RevisionsAtOnce);
        last = rows.isEmpty() ? 0 : rows.last().revision - 1;
        for (const changelog::LogRow &row : rows) {
            tx.pause();
            if (const auto record = records::byId(sql, row.record); record && !takeBackRevisions(tx, *record, work))
                kept.append(row);
        }
    }
    tx.setActor({Actor::Role::Merge, {}});
    for (const changelog::LogRow &row : std::as_const(kept)) {
        // What is left of an undo must not count as the whole of it.
        changelog::forgetUndoing(sql, row.change, tx.device());
        rehome(tx, records::byId(sql, row.record).value());
    }
    changelog::eraseBlankChanges(sql, work.firstChange, tx.logBlankChange());
}

} // namespace daybook
