#pragma once

#include "core/search/Search.h"

#include <QSet>

namespace daybook {

/// What the timeline lists.
struct TimelineQuery
{
    EntryFilter filter;
    bool byBestMatch = false;      ///< Counts only while there is something to match.
    std::optional<SortKey> before; ///< Where a jump to a date makes the list start.

    QStringList conditions;   ///< In the query syntax, such as `is:pinned`.
    std::optional<Kind> kind; ///< A search finds every kind, unless this narrows it.
    QSet<QDate> unfolded;     ///< The days whose imported history is listed.

    /// With the conditions.
    EntryFilter wholeFilter() const;
    /// All but its period, as it could be typed.
    QString asTyped() const;
    bool isSearch() const { return !filter.query.trimmed().isEmpty() || !conditions.isEmpty(); }
    /// Whether its text is a question in plain words, which no list of keywords would answer.
    bool isQuestion() const;
    bool usesRecall() const { return isQuestion() || (byBestMatch && !filter.query.trimmed().isEmpty()); }

    bool operator==(const TimelineQuery &) const = default;
};

/// One part of a query that narrows the list, and the query without it.
struct ActiveFilter
{
    QString label;
    TimelineQuery without;
};

/// As much of a record as its row shows.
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
    Kind kind = Kind::Entry;
    QString author;
    QString section; ///< Stands above it in place of its day.
    QString folded;  ///< What imported history its day has, in words.
    bool isImported = false;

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
    QMap<Kind, qint64> counts; ///< Of a search, each up to `mostCounted`.
    qint64 mostCounted = 0;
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

/// Of all rows, however many.
Result<QList<RecordId>> idsListedBy(Store &store, const TimelineQuery &query, const std::stop_token &stop);

/// One line of a body without its Markdown marks, starting near the first match.
QString snippetOf(const QString &body, const QStringList &highlight);

} // namespace daybook
