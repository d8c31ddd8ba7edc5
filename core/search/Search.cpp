#include "core/search/Search.h"

#include "core/base/Folding.h"
#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/Counts.h"
#include "core/records/RecordTable.h"
#include "core/search/Marks.h"
#include "core/search/Matcher.h"
#include "core/search/Ranking.h"

namespace daybook {
namespace {

// A short keyword is inside many words, and then is usually common: reading the newest records finds a page of matches
// sooner than looking all those words up. Only if that fails is it widened fully.
constexpr qsizetype NarrowBreadth = 24;
constexpr qint64 NarrowReads = 400;
constexpr qsizetype WideBreadth = 2'000;
/// Likewise most records pass a filter that only leaves some out, and the index is asked only if they do not.
constexpr qint64 UnindexedReads = 12;

/// Calls `visit` with each match in `keys`, newest first, until it returns false.
void forEachMatch(Connection &sql, const Matcher &matcher, KeyRange keys, const std::stop_token &stop,
                  const std::function<bool(Record &&)> &visit)
{
    const Matcher::Candidates narrow = matcher.candidates(NarrowBreadth);
    qint64 missesLeft = narrow.onlyLeavesOut ? UnindexedReads : narrow.couldBeNarrower ? NarrowReads : -1;
    const auto look = [&](Record &&record) {
        keys.last = record.key - 1;
        return !stop.stop_requested() && (matcher.accepts(record) ? visit(std::move(record)) : --missesLeft != 0);
    };
    (narrow.onlyLeavesOut ? IndexQuery::everything() : narrow.query).forEachRecord(sql, keys, look);
    if (missesLeft == 0)
        matcher.candidates(WideBreadth).query.forEachRecord(sql, keys, look);
}

/// Cuts a slice out of items that come one at a time.
template <typename T>
struct Slicer
{
    Slice slice;
    QList<T> items;
    qint64 seen = 0;

    bool hasMore() const { return seen - slice.offset > slice.limit; }
    /// Returns whether more are wanted.
    bool add(T item)
    {
        if (++seen > slice.offset && !hasMore())
            items.append(std::move(item));
        return !hasMore();
    }
};

Slicer<Record> fullMatches(Connection &sql, const Query &query, const Matcher &matcher, Slice slice,
                           std::optional<SortKey> before, const std::function<bool(const Record &)> &isVisible,
                           const std::stop_token &stop)
{
    Slicer<Record> page{slice};
    if (const auto number = query.id ? query.id : query.leadingId; number && !before) {
        if (const auto entry = records::byNumber(sql, Kind::Entry, *number);
            entry && entry->isLive() && isVisible(*entry))
            page.add(*entry);
    }
    KeyRange keys = keysOf(Kind::Entry, matcher.range());
    keys.last = before ? std::min(keys.last, *before - 1) : keys.last;
    if (!query.id && !page.hasMore()) {
        forEachMatch(sql, matcher, keys, stop,
                     [&](Record &&entry) { return entry.number == query.leadingId || page.add(std::move(entry)); });
    }
    return page;
}

Query withoutKeywords(Query query)
{
    query.keywords.clear();
    return query;
}

bool hasMatch(Connection &sql, const Matcher &matcher, Kind kind, const std::stop_token &stop)
{
    bool isFound = false;
    forEachMatch(sql, matcher, keysOf(kind, matcher.range()), stop,
                 [&isFound](Record &&) { return !(isFound = true); });
    return isFound;
}

bool isPlainList(const Query &query, const EntryFilter &filter)
{
    return query.keywords.isEmpty() && query.phrases.isEmpty() && query.tags.isEmpty() && filter.tags.isEmpty()
           && !query.id && std::ranges::all_of(query.conditions, &Query::Condition::isNegated);
}

Query withCondition(Query query, const Query::Condition &condition)
{
    query.conditions.append(condition);
    return query;
}

/// What was written on purpose, if the list has any: thousands of imported commits would bury it.
std::optional<EntryPage> ownEntries(Connection &sql, const Caller &caller, const Query &query,
                                    const EntryFilter &filter, Slice slice, std::optional<SortKey> before,
                                    const std::stop_token &stop)
{
    const Matcher own(sql, caller, withCondition(query, {{marks::Imported}, true}), filter);
    Slicer<Record> found = fullMatches(sql, query, own, slice, before, {}, stop);
    if (found.seen == 0 && (!before || !hasMatch(sql, own, Kind::Entry, stop)))
        return std::nullopt;
    EntryPage page{.hasMore = found.hasMore()};
    page.entries = std::move(found.items);
    if (!page.hasMore
        && hasMatch(sql, {sql, caller, withCondition(query, {{marks::Imported}}), filter}, Kind::Entry, stop))
        page.advice = tr("Imported history is left out. Search for source:git or source:conversation to list it.");
    return page;
}

QList<Kind> otherKindsThatMatch(Connection &sql, const Caller &caller, const Matcher &matcher,
                                const std::stop_token &stop)
{
    QList<Kind> kinds;
    for (const Kind kind : {Kind::Memory, Kind::Note}) {
        if (counts::ofKind(sql, caller, kind) > 0 && hasMatch(sql, matcher, kind, stop))
            kinds.append(kind);
    }
    return kinds;
}

/// Empty if the project has entries, or if none has a name like it.
QString projectAdvice(Connection &sql, const Caller &caller, const QString &project)
{
    constexpr qsizetype MostSlips = 2;
    QString nearest;
    qsizetype fewestSlips = std::min(MostSlips, project.size() / 3) + 1;
    for (const NamedCount &known : counts::all(sql, caller, Facet::Project)) {
        if (isSameProject(known.name, project))
            return {};
        if (std::abs(known.name.size() - project.size()) > MostSlips)
            continue;
        if (const qsizetype slips = editDistance(folded(known.name), folded(project)); slips < fewestSlips) {
            fewestSlips = slips;
            nearest = known.name;
        }
    }
    return nearest.isEmpty()
               ? QString()
               : tr("There is no project \"%1\". Did you mean \"%2\"?").arg(oneLine(project, 80), oneLine(nearest, 80));
}

QString adviceForNothing(Connection &sql, const Caller &caller, const Query &query, const EntryFilter &filter)
{
    const QString project = filter.project.value_or(query.project.value_or(QString()));
    if (QString advice = project.isEmpty() ? QString() : projectAdvice(sql, caller, project); !advice.isEmpty())
        return advice;
    if (query.period || !query.excluded.isEmpty() || filter.query.contains(u'#'))
        return tr("To look for a date, a -word or a #word as text, put it in double quotes.");
    return {};
}

template <typename T>
Result<T> unlessStopped(const std::stop_token &stop, T value)
{
    if (stop.stop_requested())
        return Error{ErrorCode::Cancelled, tr("The search was cancelled.")};
    return value;
}

} // namespace

QString EntryPage::otherKindsText() const
{
    if (otherKinds.size() > 1)
        return tr("A memory and a note have all the keywords.");
    return otherKinds.contains(Kind::Memory) ? tr("A memory has all the keywords.")
                                             : tr("A note has all the keywords.");
}

Result<Query> Search::parse(const QString &text) const
{
    Result<Query> query = Query::parse(text, m_store.clock());
    RETURN_IF_FAILED(query);
    for (Query::Condition &condition : query->conditions) {
        if (const QString typed = condition.marks.first(); m_fileNames && typed.startsWith(marks::FilePrefix)) {
            for (const QString &path : m_fileNames(typed.mid(marks::FilePrefix.size())))
                condition.marks.append(marks::fromFilter(u"file:", path));
            condition.marks.removeDuplicates();
        }
    }
    return query;
}

Result<EntryPage> Search::entries(const EntryFilter &filter, Slice slice, std::optional<SortKey> before) const
{
    const Result<Query> query = parse(filter.query);
    RETURN_IF_FAILED(query);
    return m_store.read([&](Connection &sql) {
        if (isPlainList(*query, filter)) {
            if (auto own = ownEntries(sql, m_caller, *query, filter, slice, before, m_stop)) {
                own->reading = query->reading(m_store.clock());
                return unlessStopped(m_stop, std::move(*own));
            }
        }
        const Matcher matcher(sql, m_caller, *query, filter);
        const Matcher filters(sql, m_caller, withoutKeywords(*query), filter);
        const auto isVisible = [&](const Record &entry) { return (query->id ? matcher : filters).accepts(entry); };
        Slicer<Record> found = fullMatches(sql, *query, matcher, slice, before, isVisible, m_stop);

        EntryPage page{.reading = query->reading(m_store.clock()), .highlight = matcher.needles()};
        if (found.seen == 0 && !before && !query->id && !query->keywords.isEmpty()) {
            page.otherKinds = otherKindsThatMatch(sql, m_caller, matcher, m_stop);
            const Question question = Question::from(sql, query->keywords);
            for (Hit &hit : rank(sql, question, filters, {.kind = Kind::Entry, .slice = slice}, m_stop))
                found.add(std::move(hit.record));
            page.isPartial = found.seen > 0;
            page.highlight += question.words();
        }
        if (found.seen == 0)
            page.advice = adviceForNothing(sql, m_caller, *query, filter);
        page.hasMore = found.hasMore();
        page.entries = std::move(found.items);
        return unlessStopped(m_stop, std::move(page));
    });
}

Result<> Search::forEach(Kind kind, const EntryFilter &filter, const std::function<bool(Record &&)> &visit) const
{
    const Result<Query> query = parse(filter.query);
    RETURN_IF_FAILED(query);
    return m_store.read([&](Connection &sql) -> Result<> {
        const Matcher matcher(sql, m_caller, *query, filter);
        forEachMatch(sql, matcher, keysOf(kind, matcher.range()), m_stop, visit);
        return {};
    });
}

Result<QList<Record>> Search::matchingAll(Kind kind, const EntryFilter &filter, qint64 limit) const
{
    Slicer<Record> found{{.limit = limit}};
    RETURN_IF_FAILED(forEach(kind, filter, [&](Record &&record) { return found.add(std::move(record)); }));
    return unlessStopped(m_stop, std::move(found.items));
}

Result<qint64> Search::count(Kind kind, const EntryFilter &filter, qint64 most) const
{
    qint64 found = 0;
    RETURN_IF_FAILED(forEach(kind, filter, [&](Record &&) { return ++found < most; }));
    return unlessStopped(m_stop, found);
}

} // namespace daybook
