#include "ui/journal/TimelineRows.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "core/standing/Standing.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QRegularExpression>

namespace daybook {
namespace {

constexpr qsizetype SnippetLength = 160;
constexpr qint64 RowsPerRead = 100;
constexpr qint64 FurthestReach = 1'000;

TimelineRow rowOf(const Record &entry, const QString &text, const TimelineRows &list, Store &store)
{
    const Clock &clock = store.clock();
    const auto standing = Standings(store, Caller::window()).of({entry}, Standings::Depth::Listed);
    const bool isReplaced = standing && standing->first().successor;
    const QDate day = clock.local(entry.createdAt).date();
    return {.id = entry.id,
            .key = entry.key,
            .day = day,
            .time = list.isRanked ? timelabels::shortDate(day, clock) : timelabels::timeOfDay(entry.createdAt, clock),
            .title = oneLine(entry.title, 300),
            .snippet = snippetOf(text, list.highlight),
            .project = entry.project,
            .tags = entry.tags,
            .isPrivate = entry.isPrivate,
            .isPinned = entry.isPinned,
            .isConfirmed = entry.isConfirmed,
            .isReplaced = isReplaced,
            .status = isReplaced ? tr("Replaced") : wording::statusOf(entry)};
}

Result<TimelineRows> readBestMatches(const Search &search, const EntryFilter &filter, const TimelineSpan &span,
                                     Store &store)
{
    const auto page = search.recall({.filter = filter, .kind = Kind::Entry}, {span.count, span.offset});
    RETURN_IF_FAILED(page);
    TimelineRows list{.hasMore = page->hasMore, .isRanked = true, .highlight = page->highlight};
    for (const Hit &hit : page->hits)
        list.rows.append(rowOf(hit.record, hit.passage.isEmpty() ? hit.record.body : hit.passage, list, store));
    if (span.offset == 0)
        list.otherKinds = search.entries(filter, {.limit = 1}).value_or(EntryPage()).otherKinds;
    return list;
}

} // namespace

Result<TimelineRows> readTimeline(Store &store, const TimelineQuery &query, const TimelineSpan &span,
                                  const std::stop_token &stop)
{
    const Search search(store, Caller::window(), stop);
    if (query.byBestMatch && !query.filter.query.trimmed().isEmpty())
        return readBestMatches(search, query.filter, span, store);

    // Whole records may be large, so only a few are held at a time.
    TimelineRows list;
    std::optional<SortKey> before = span.before ? span.before : query.before;
    qint64 offset = span.offset;
    const auto wantsMore = [&] {
        const bool fallsShort = !list.isRanked && span.downTo && list.rows.last().key > *span.downTo;
        return list.rows.size() < span.count + (fallsShort ? FurthestReach : 0);
    };
    do {
        const auto page = search.entries(query.filter, {std::min(span.count, RowsPerRead), offset}, before);
        RETURN_IF_FAILED(page);
        list.hasMore = page->hasMore && !page->entries.isEmpty();
        list.isRanked = list.isPartial = page->isPartial;
        list.reading = page->reading;
        list.otherKinds = page->otherKinds;
        list.highlight = page->highlight;
        for (const Record &entry : page->entries)
            list.rows.append(rowOf(entry, entry.body, list, store));
        if (list.isRanked)
            offset += page->entries.size();
        else if (list.hasMore)
            before = list.rows.last().key;
    } while (list.hasMore && wantsMore());
    return list;
}

QString snippetOf(const QString &body, const QStringList &highlight)
{
    static const QRegularExpression lineMarks(u"^ *(```.*|\\|[-:| ]+$|(#{1,6}|>|[-*+]( \\[[ x]\\])?) +)"_s,
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression pairedMarks(u"(?<![\\w*])(\\*\\*?|`)([^\\s*].*?)\\1"_s);
    constexpr qsizetype Lead = 24;

    qsizetype start = 0;
    if (const QList<Span> matches = highlight.isEmpty() ? QList<Span>() : matchSpans(body, highlight);
        !matches.isEmpty() && matches.first().start > 2 * Lead) {
        start = characterBoundary(body, matches.first().start - Lead);
        if (const qsizetype gap = body.indexOf(u' ', start); gap >= 0 && gap < matches.first().start)
            start = gap + 1;
    }
    QString text = shortened(body.mid(start, 4 * SnippetLength), 2 * SnippetLength);
    text = oneLine(text.remove(lineMarks).replace(pairedMarks, u"\\2"_s), SnippetLength);
    return start > 0 ? u'…' + text : text;
}

} // namespace daybook
