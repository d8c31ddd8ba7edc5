#pragma once

#include "core/history/History.h"
#include "core/merge/Conflicts.h"
#include "ui/detail/TextDiff.h"

namespace daybook {

/// What a DetailPane shows. It is put together off the GUI thread, and is short enough to lay out at once.
struct Detail
{
    struct Part
    {
        QString label;
        Diff text;
        RecordId heads = 0;     ///< It is the heading of this record, among several.
        bool isByLines = false; ///< What differs is shown as lines that went and came.
        bool operator==(const Part &) const = default;
    };

    QString title;
    QString subtitle;
    QList<Part> parts;

    bool operator==(const Detail &) const = default;
};

/// These read the store, to name a memory's parent.
namespace details {

/// The fields that differ, or all of them for a record that came or went.
QList<Detail::Part> ofChanges(Store &store, const Page<RecordChange> &changes);
QList<Detail::Part> ofDifference(Store &store, Kind kind, const Content &before, const Content &after);
QList<Detail::Part> ofRecord(Store &store, const Record &record);
/// Both texts, each with what the other lacks marked.
QList<Detail::Part> ofConflict(const Conflict &conflict, const Clock &clock);

/// A whole change, with who made it and when.
Result<Detail> ofChange(Store &store, const ChangeSummary &summary);

/// `Edited entry 42`: what the summary says, without the record's own words.
QString describe(ChangeSummary summary);
/// The record's own words if the change is about one, else what was done.
QString titleOf(const ChangeSummary &summary);
/// `Claude Code · Today 14:05`.
QString whoAndWhen(const Change &change, const Clock &clock);

} // namespace details
} // namespace daybook
