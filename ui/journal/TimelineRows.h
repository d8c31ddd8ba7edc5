#pragma once

#include "core/search/Search.h"

namespace daybook {

/// What the timeline lists.
struct TimelineQuery
{
    EntryFilter filter;
    bool byBestMatch = false;      ///< Counts only while there is something to match.
    std::optional<SortKey> before; ///< Where a jump to a date makes the list start.

    bool operator==(const TimelineQuery &) const = default;
};

/// One part of a query that narrows the list, and the query without it.
struct ActiveFilter
{
    QString label;
    TimelineQuery without;
};

/// As much of an entry as its row shows.
struct TimelineRow
{
    RecordId id = 0;
    SortKey key = 0;
    QDate day;
    QString time;
    QString title;
    QString snippet;
    QString project;
    QStringList tags;
    bool isPrivate = false;
    bool isPinned = false;
    bool isConfirmed = false;
    bool isReplaced = false;
    QString status; ///< In words.

    bool operator==(const TimelineRow &) const = default;
};

struct TimelineRows
{
    QList<TimelineRow> rows;
    bool hasMore = false;
    bool isRanked = false;  ///< Best first rather than by day.
    bool isPartial = false; ///< No entry has all the words.
    QString reading;
    QStringList highlight;
    QList<Kind> otherKinds; ///< As in EntryPage.
};

/// Which rows to read.
struct TimelineSpan
{
    qint64 count = 0;
    qint64 offset = 0;             ///< Of ranked rows.
    std::optional<SortKey> before; ///< Of rows by day.
    std::optional<SortKey> downTo; ///< Reads some way past `count` to get to this row.
};

/// Runs on a store's thread.
Result<TimelineRows> readTimeline(Store &store, const TimelineQuery &query, const TimelineSpan &span,
                                  const std::stop_token &stop);

/// One line of a body without its Markdown marks, starting near the first match.
QString snippetOf(const QString &body, const QStringList &highlight);

} // namespace daybook
