#include "core/records/OutsideEdits.h"

#include "core/records/JournalTable.h"
#include "core/records/RecordTable.h"

namespace daybook {
namespace {

constexpr qint64 EditsAtOnce = 200;

void takeEdit(Transaction &tx, const journaltable::Edit &edit, const std::optional<Record> &record)
{
    if (record && records::isMirrored(*record)) {
        if (edit.entry)
            tx.revise(*record, Patch{journaltable::MirroredFields, *edit.entry}.appliedTo(*record), State::Live);
        else
            tx.revise(*record, *record, State::Trashed);
    } else if (edit.entry && (record || edit.id == 0)) { // A trashed or private entry has that id.
        journaltable::renumber(tx.sql(), edit.id, tx.create(Kind::Entry, *edit.entry).number);
    } else if (edit.entry) {
        tx.create(Kind::Entry, *edit.entry, {}, edit.id);
    }
}

} // namespace

void takeOutsideEdits(Transaction &tx, const Task &task)
{
    Connection &sql = tx.sql();
    tx.projection().leaveJournalTableAlone();
    ProgressMeter meter(task);
    const qint64 total = journaltable::countEdits(sql);
    for (qint64 done = 0;; tx.pause()) {
        const QList<journaltable::Edit> edits = journaltable::edits(sql, EditsAtOnce);
        if (edits.isEmpty())
            return;
        const QList<qint64> taken = records::numbersBetween(sql, Kind::Entry, edits.first().id, edits.last().id);
        for (const journaltable::Edit &edit : edits)
            takeEdit(tx, edit, taken.contains(edit.id) ? records::byNumber(sql, Kind::Entry, edit.id) : std::nullopt);
        journaltable::forgetEdits(sql, edits.first().id, edits.last().id);
        meter.reach(done += edits.size(), total);
    }
}

} // namespace daybook
