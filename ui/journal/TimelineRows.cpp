#include "ui/journal/TimelineRows.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/standing/Standing.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QRegularExpression>

namespace daybook {
namespace {

constexpr qsizetype SnippetLength = 160;
constexpr qint64 RowsPerRead = 100;
constexpr qint64 FurthestReach = 1'000;

constexpr qint64 MostCounted = 500;
constexpr qint64 MostRecalled = 100;
/// Above the entries of a search for every kind.
constexpr qint64 OthersShown = 3;

/// Reads one stretch of the timeline.
class TimelineReader
{
public:
    TimelineReader(Store &store, const TimelineQuery &query, const std::stop_token &stop)
        : m_store(store), m_query(query), m_filter(query.wholeFilter()), m_search(store, Caller::window(), stop)
    {
    }

    Result<TimelineRows> read(const TimelineSpan &span)
    {
        const bool isStart = !span.before && span.offset == 0;
        if (m_query.usesRecall()) {
            RETURN_IF_FAILED(addBestMatches(span));
            return m_list;
        }
        RETURN_IF_FAILED(addEntries(span));
        if (!m_query.isSearch())
            RETURN_IF_FAILED(addFolds(span.before ? span.before : m_query.before));
        else if (isStart)
            RETURN_IF_FAILED(addOtherKinds());
        return m_list;
    }

private:
    /// Each read takes a snapshot, so a page's creators are asked for together.
    void learnCreators(const QList<Record> &records)
    {
        QList<RecordId> ids;
        for (const Record &record : records)
            ids.append(record.id);
        m_creators = History(m_store, Caller::window()).creators(ids).value_or(QHash<RecordId, Actor>());
    }

    TimelineRow rowOf(const Record &record, const QString &text)
    {
        if (!m_creators.contains(record.id))
            learnCreators({record});
        const Clock &clock = m_store.clock();
        const auto standing = Standings(m_store, Caller::window()).of({record}, Standings::Depth::Listed);
        const bool isReplaced = standing && standing->first().successor;
        const QDate day = clock.local(record.createdAt).date();
        const bool isByDay = !m_list.isRanked && record.kind == Kind::Entry;
        return {.id = record.id,
                .key = record.key,
                .day = day,
                .time = isByDay ? timelabels::timeOfDay(record.createdAt, clock) : timelabels::shortDate(day, clock),
                .title = oneLine(record.label(), 300),
                .snippet = record.kind == Kind::Note ? QString() : snippetOf(text, m_list.highlight),
                .project = record.project,
                .tags = record.tags,
                .isPrivate = record.isPrivate,
                .isPinned = record.isPinned,
                .isConfirmed = record.isConfirmed,
                .isReplaced = isReplaced,
                .status = isReplaced ? tr("Replaced") : wording::statusOf(record),
                .kind = record.kind,
                .author = !record.source.isEmpty()         ? wording::sourceOf(record)
                          : m_creators.contains(record.id) ? oneLine(m_creators[record.id].displayName(), 40)
                                                           : QString(),
                .isImported = !record.source.isEmpty()};
    }

    Result<> addBestMatches(const TimelineSpan &span)
    {
        const auto page =
            m_search.recall({.filter = m_filter}, {.limit = std::max(MostRecalled, span.offset + span.count)});
        RETURN_IF_FAILED(page);
        m_list = {.isRanked = true, .highlight = page->highlight, .mostCounted = MostRecalled};
        for (qint64 place = 0; const Hit &hit : page->hits) {
            ++m_list.counts[hit.record.kind];
            if (m_query.kind.value_or(hit.record.kind) != hit.record.kind || place++ < span.offset)
                continue;
            if (m_list.rows.size() < span.count)
                m_list.rows.append(rowOf(hit.record, hit.passage.isEmpty() ? hit.record.body : hit.passage));
        }
        m_list.hasMore = m_list.rows.size() == span.count;
        return {};
    }

    Result<> addEntries(const TimelineSpan &span)
    {
        // Whole records may be large, so only a few are held at a time.
        std::optional<SortKey> before = span.before ? span.before : m_query.before;
        qint64 offset = span.offset;
        const auto wantsMore = [&] {
            const bool fallsShort = !m_list.isRanked && span.downTo && m_list.rows.last().key > *span.downTo;
            return m_list.rows.size() < span.count + (fallsShort ? FurthestReach : 0);
        };
        do {
            const auto page = m_search.entries(m_filter, {std::min(span.count, RowsPerRead), offset}, before);
            RETURN_IF_FAILED(page);
            m_list.reading = page->reading;
            m_list.highlight = page->highlight;
            if (m_query.isSearch() && m_query.kind.value_or(Kind::Entry) != Kind::Entry)
                return {};
            m_list.hasMore = page->hasMore && !page->entries.isEmpty();
            m_list.isRanked = m_list.isPartial = page->isPartial;
            learnCreators(page->entries);
            for (const Record &entry : page->entries)
                m_list.rows.append(rowOf(entry, entry.body));
            if (m_list.isRanked)
                offset += page->entries.size();
            else if (m_list.hasMore)
                before = m_list.rows.last().key;
        } while (m_list.hasMore && wantsMore());
        return {};
    }

    Result<> addOtherKinds()
    {
        m_list.mostCounted = MostCounted;
        QList<TimelineRow> others;
        for (const Kind kind : {Kind::Entry, Kind::Memory, Kind::Note}) {
            const auto count = m_search.count(kind, m_filter, MostCounted);
            RETURN_IF_FAILED(count);
            m_list.counts[kind] = *count;
            if (kind == Kind::Entry || *count == 0 || m_query.kind.value_or(kind) != kind)
                continue;
            const auto found = m_search.matchingAll(kind, m_filter, m_query.kind ? MostCounted : OthersShown);
            RETURN_IF_FAILED(found);
            for (const Record &record : *found)
                others.emplace_back(rowOf(record, record.body)).section =
                    kind == Kind::Memory ? tr("Memories") : tr("Notes");
        }
        // What has all the words is not to be buried under what has some.
        if (m_list.isPartial && !others.isEmpty())
            m_list = {.reading = m_list.reading,
                      .highlight = m_list.highlight,
                      .counts = m_list.counts,
                      .mostCounted = MostCounted};
        m_list.rows = others + m_list.rows;
        return {};
    }

    EntryFilter importedOn(QDate day, const QString &source) const
    {
        EntryFilter filter = m_filter;
        filter.query = u"source:"_s + source;
        filter.range = day.isValid() ? filter.range.intersected(m_store.clock().days(day, day)) : filter.range;
        return filter;
    }

    /// A plain list leaves imported history out. Each day says what it has of that, and may be unfolded.
    Result<> addFolds(std::optional<SortKey> before)
    {
        const QStringList sources{u"git"_s, u"conversation"_s};
        const auto countOn = [this](QDate day, const QString &source, qint64 most) {
            return m_search.count(Kind::Entry, importedOn(day, source), most).value_or(0);
        };
        if (m_list.rows.isEmpty() || std::ranges::any_of(m_list.rows, &TimelineRow::isImported)
            || countOn({}, sources[0], 1) + countOn({}, sources[1], 1) == 0)
            return {};
        const SortKey lowest = m_list.hasMore ? m_list.rows.last().key : std::numeric_limits<SortKey>::min();
        QMap<QDate, QString> folds;
        for (const TimelineRow &row : std::as_const(m_list.rows))
            folds.insert(row.day, {});
        for (const auto &[day, words] : folds.asKeyValueRange()) {
            const qint64 commits = countOn(day, sources[0], MostCounted);
            const qint64 talks = countOn(day, sources[1], MostCounted);
            words = wording::dotted(
                {commits > 0 ? wording::quantity(commits, tr("%1 commit"), tr("%1 commits")) : QString(),
                 talks > 0 ? wording::quantity(talks, tr("%1 conversation"), tr("%1 conversations")) : QString()});
        }
        for (const QDate day : m_query.unfolded) {
            for (const QString &source : sources) {
                const auto found = m_search.matchingAll(Kind::Entry, importedOn(day, source), MostCounted);
                RETURN_IF_FAILED(found);
                for (const Record &entry : *found) {
                    if (entry.key > lowest && (!before || entry.key < *before))
                        m_list.rows.append(rowOf(entry, entry.body));
                }
            }
        }
        std::ranges::sort(m_list.rows, std::greater(), &TimelineRow::key);
        for (TimelineRow &row : m_list.rows)
            row.folded = folds.value(row.day);
        return {};
    }

    Store &m_store;
    const TimelineQuery &m_query;
    EntryFilter m_filter;
    Search m_search;
    TimelineRows m_list;
    QHash<RecordId, Actor> m_creators;
};

QString quotedIfNeeded(QString name)
{
    return name.remove(u'"').contains(u' ') ? u'"' + name + u'"' : name;
}

} // namespace

EntryFilter TimelineQuery::wholeFilter() const
{
    EntryFilter whole = filter;
    whole.query = (conditions + QStringList{filter.query}).join(u' ');
    return whole;
}

QString TimelineQuery::asTyped() const
{
    QStringList parts{filter.query};
    if (filter.project && !filter.project->isEmpty())
        parts << u"project:"_s + quotedIfNeeded(*filter.project);
    for (const QString &tag : filter.tags)
        parts << u"tag:"_s + quotedIfNeeded(tag);
    return (parts + conditions).join(u' ').simplified();
}

bool TimelineQuery::isQuestion() const
{
    static const QRegularExpression question(
        uR"(^(why|how|what|when|where|which|who|did|do|does|is|are|was|were|should|have|has|can)\b\S*( \S+){3}|\S \S.*\?$|[^\x00-\x7f][?\x{ff1f}]$|为什么|怎么|如何|なぜ|どうして|どうやって)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !filter.query.contains(u'"') && filter.query.simplified().contains(question);
}

Result<TimelineRows> readTimeline(Store &store, const TimelineQuery &query, const TimelineSpan &span,
                                  const std::stop_token &stop)
{
    return TimelineReader(store, query, stop).read(span);
}

Result<QList<RecordId>> idsListedBy(Store &store, const TimelineQuery &query, const std::stop_token &stop)
{
    QList<RecordId> ids;
    for (TimelineSpan span{.count = FurthestReach};;) {
        const auto list = readTimeline(store, query, span, stop);
        RETURN_IF_FAILED(list);
        for (const TimelineRow &row : list->rows)
            ids.append(row.id);
        if (!list->hasMore || list->rows.isEmpty())
            return ids;
        if (list->isRanked)
            span.offset = ids.size();
        else
            span.before = list->rows.last().key;
    }
}

QString snippetOf(const QString &body, const QStringList &highlight)
{
    static const QRegularExpression lineMarks(u"^ *(```.*|\\|[-:| ]+$|(#{1,6}|>|[-*+]( \\[[ x]\\])?) +)"_s,
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression pairedMarks(u"(?<![\\w*])(\\*\\*?|`)([^\\s*].*?)\\1"_s);
    static const QRegularExpression links(uR"(\[\[(?:[^\]|]*\|)?([^\]]+)\]\]|\[([^\]]+)\]\(\w+:[^)\s]*\))"_s);
    constexpr qsizetype Lead = 24;

    qsizetype start = 0;
    if (const QList<Span> matches = highlight.isEmpty() ? QList<Span>() : matchSpans(body, highlight);
        !matches.isEmpty() && matches.first().start > 2 * Lead) {
        start = characterBoundary(body, matches.first().start - Lead);
        if (const qsizetype gap = body.indexOf(u' ', start); gap >= 0 && gap < matches.first().start)
            start = gap + 1;
    }
    QString text = shortened(body.mid(start, 4 * SnippetLength), 2 * SnippetLength);
    text = oneLine(text.remove(lineMarks).replace(pairedMarks, u"\\2"_s).replace(links, u"\\1\\2"_s), SnippetLength);
    return start > 0 ? u'…' + text : text;
}

} // namespace daybook
