#include "core/merge/Repair.h"

#include "core/merge/ConflictFlags.h"
#include "core/merge/TreeRepair.h"
#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"
#include "core/records/Suggestion.h"

namespace daybook::merge {
namespace {

bool readAlike(const Content &a, const Content &b)
{
    return entryUid(a) == entryUid(b);
}

/// `copy` began as a later version of `original`, in a journal file that did not say so. Whichever holds nothing that
/// the other lacks goes to the trash. If both went on, both stay.
void dropAdoptedTwice(Transaction &tx, RecordId originalId, RecordId copyId)
{
    const Record original = *records::byId(tx.sql(), originalId);
    const Record copy = *records::byId(tx.sql(), copyId);
    const QList<Revision> originalLog = changelog::revisions(tx.sql(), original);
    const QList<Revision> copyLog = changelog::revisions(tx.sql(), copy);
    if (originalId == copyId || !copy.isLive() || originalLog.isEmpty() || copyLog.isEmpty())
        return;

    const Revision &adoption = copyLog.first();
    const auto sawBoth = [&](const Revision &revision) {
        return revision.isFirst() && revision.change.device == adoption.change.device;
    };
    const auto wasDropped = [](const Revision &revision) { return revision.change.actor.role == Actor::Role::Merge; };
    if (adoption.change.action == Action::Add || std::ranges::any_of(originalLog, sawBoth)
        || std::ranges::any_of(originalLog + copyLog, wasDropped))
        return;

    if (std::ranges::all_of(copyLog, &Revision::isFirst))
        tx.revise(copy, copy.content(), State::Trashed);
    else if (original.isLive() && readAlike(original, adoption.patch.values))
        tx.revise(original, original.content(), State::Trashed);
}

void dropEntriesAdoptedTwice(Transaction &tx, qint64 revision)
{
    Connection &sql = tx.sql();
    if (!hasEarlierVersions(sql))
        return;
    for (const RecordId id : changelog::revisedAfter(sql, revision, Kind::Entry)) {
        tx.pause();
        Content version;
        for (const Revision &step : changelog::revisions(sql, *records::byId(sql, id))) {
            version = step.patch.appliedTo(version);
            if (step.isFirst()) {
                for (const RecordId original : entriesThatOnceRead(sql, version))
                    dropAdoptedTwice(tx, original, id);
            } else if (const auto copy = records::byUid(sql, entryUid(version))) {
                dropAdoptedTwice(tx, id, copy->id);
            }
        }
    }
}

/// Making a record private beats making it public at the same time, whatever the clocks say.
void keepPrivate(Transaction &tx, qint64 revision)
{
    for (const RecordId id : changelog::revisedAfter(tx.sql(), revision, Field::Private)) {
        const Record record = records::byId(tx.sql(), id).value();
        if (!record.isPrivate && record.hasText() && wasLeftPrivate(changelog::revisions(tx.sql(), record)))
            tx.revise(record, Patch().set(&Content::isPrivate, true).appliedTo(record), record.state);
    }
}

/// Confirming beats an agent's edit on a device that had not heard of it yet. That edit waits like any other.
void keepConfirmed(Transaction &tx, qint64 revision)
{
    for (const RecordId id : changelog::revisedAfterWithEver(tx.sql(), revision, Field::Confirmed)) {
        const Record merged = records::byId(tx.sql(), id).value();
        const auto vouched = merged.isConfirmed && merged.isLive() && !mustSuggest(tx, merged)
                                 ? withoutChangesUnawareOfConfirming(changelog::revisions(tx.sql(), merged))
                                 : std::nullopt;
        if (!vouched || !Suggestion::toEdit(merged, *vouched).proposed.fields)
            continue;
        const Record kept = tx.revise(merged, *vouched, merged.state);
        suggest(tx, kept, Suggestion::toEdit(kept, merged));
    }
}

} // namespace

qint64 repair(Transaction &tx, qint64 revision)
{
    tx.setActor({Actor::Role::Merge, {}});
    keepPrivate(tx, revision);
    keepConfirmed(tx, revision);
    dropEntriesAdoptedTwice(tx, revision);
    return repairTree(tx, changelog::revisedAfter(tx.sql(), revision, Kind::Memory));
}

} // namespace daybook::merge
