#include "core/search/Ranking.h"

#include "core/base/Names.h"
#include "core/records/Counts.h"
#include "core/records/RecordTable.h"
#include "core/search/Passages.h"

namespace daybook {
namespace {

constexpr qint64 MostHits = 16'000;
constexpr qint64 MostKeysOfTopic = 3'000;
constexpr qsizetype FilterBreadth = 24;

constexpr double ProjectBoost = 1.15;
/// Of two records that say the same, the one that was written on purpose comes first.
constexpr double ImportedShare = 0.95;
constexpr double PeriodBoost = 2;
/// Being in the period also counts by itself, about as much as a word that one record in twenty has.
constexpr double PeriodWorth = 3;
/// What happened is often written down some days later.
constexpr auto WrittenUpWithin = std::chrono::days(7);

/// In the falling order of their keys.
QList<Kind> kindsFor(const Ranking &ranking)
{
    return ranking.kind ? QList{*ranking.kind} : QList{Kind::Note, Kind::Memory, Kind::Entry};
}

TimeRange withWriteUp(TimeRange period)
{
    period.end = std::min(period.end, StorableTimes.end) + WrittenUpWithin;
    return period;
}

/// The records of one kind, as the index is asked about them.
struct Shelf
{
    Kind kind = Kind::Entry;
    double count = 0;
    IndexQuery allowed;
    std::optional<SortKey> oldest; ///< Once it was needed.
};

/// How many records have a topic, from the newest `keys` that do. If there are more than were read, the time that those
/// span is set against the time that all records of the kind span.
double estimateHolders(Connection &sql, Shelf &shelf, const QList<SortKey> &keys, qint64 limit)
{
    if (keys.size() < limit)
        return double(keys.size());
    if (!shelf.oldest)
        shelf.oldest = records::oldestLiveKey(sql, shelf.kind).value_or(keys.back());
    return double(keys.size()) * double(keys.front() - *shelf.oldest + 1) / double(keys.front() - keys.back() + 1);
}

using Promises = std::vector<std::pair<double, SortKey>>;

/// Adds `worth` to the promise of each of `keys`. All three lists are newest first.
Promises withTopic(const Promises &promises, const QList<SortKey> &keys, double worth)
{
    Promises merged;
    merged.reserve(promises.size() + size_t(keys.size()));
    auto next = promises.cbegin();
    for (const SortKey key : keys) {
        for (; next != promises.cend() && next->second > key; ++next)
            merged.push_back(*next);
        const bool isKnown = next != promises.cend() && next->second == key;
        merged.emplace_back(worth + (isKnown ? next++->first : 0), key);
    }
    merged.insert(merged.end(), next, promises.cend());
    return merged;
}

double boosted(double score, Instant time, const Ranking &ranking)
{
    const bool isInPeriod = ranking.preferredPeriod && withWriteUp(*ranking.preferredPeriod).contains(time);
    return isInPeriod ? score * PeriodBoost + PeriodWorth : score;
}

QList<Hit> newest(Connection &sql, const Matcher &filters, const Ranking &ranking, qint64 wanted)
{
    const TimeRange range = filters.range().intersected(ranking.preferredPeriod.value_or(TimeRange()));
    QList<Hit> hits;
    for (const Kind kind : kindsFor(ranking)) {
        qint64 left = wanted;
        filters.candidates(FilterBreadth).query.forEachRecord(sql, keysOf(kind, range), [&](Record &&record) {
            if (!filters.accepts(record))
                return true;
            hits.append({.record = record, .passage = passageAt(record.body, 0)});
            return --left > 0;
        });
    }
    std::ranges::stable_sort(hits, std::greater(), [](const Hit &hit) { return hit.record.createdAt; });
    return hits;
}

} // namespace

qint64 Ranking::wanted() const
{
    return std::min(slice.offset, MostHits) + std::min(slice.limit, MostHits) + 1;
}

Ranker::Ranker(Connection &sql, const Question &question, const Matcher &filters, const Ranking &ranking)
    : m_sql(sql),
      m_filters(filters),
      m_ranking(ranking),
      m_candidates(gather(question)),
      m_scorer(question, m_candidates.holders, m_candidates.records)
{
}

const Matcher &Ranker::filtersFor(Kind kind) const
{
    return kind == Kind::Memory && m_ranking.memoryFilters ? *m_ranking.memoryFilters : m_filters;
}

Ranker::Candidates Ranker::gather(const Question &question) const
{
    Candidates candidates;
    if (question.topics.isEmpty())
        return candidates;
    const qint64 limit = std::min(MostKeysOfTopic, m_ranking.keyBudget / question.topics.size());
    const TimeRange &range = m_filters.range();
    QList<Shelf> shelves;
    for (const Kind kind : kindsFor(m_ranking)) {
        if (const auto count = double(counts::ofKind(m_sql, Caller::window(), kind)); count > 0) {
            shelves.append({kind, count, filtersFor(kind).candidates(FilterBreadth).query});
            candidates.records += count;
        }
    }

    for (const Question::Topic &topic : question.topics) {
        const IndexQuery holding = IndexQuery::anyTerm(topic.terms);
        double holders = 0;
        QList<SortKey> found;
        for (Shelf &shelf : shelves) {
            const IndexQuery wanted = IndexQuery(holding) &= shelf.allowed;
            QList<SortKey> keys = holding.keys(m_sql, keysOf(shelf.kind), limit);
            holders += std::min(shelf.count, estimateHolders(m_sql, shelf, keys, limit));
            if (!shelf.allowed.isEverything() || range != TimeRange())
                keys = wanted.keys(m_sql, keysOf(shelf.kind, range), limit);
            if (m_ranking.preferredPeriod && keys.size() == limit) {
                KeyRange older = keysOf(shelf.kind, range.intersected(withWriteUp(*m_ranking.preferredPeriod)));
                older.last = std::min(older.last, keys.back() - 1);
                keys += wanted.keys(m_sql, older, limit);
            }
            found += keys;
        }
        candidates.holders.append(holders);
        const double worth = topic.weight * rarity(holders, candidates.records);
        candidates.heap = withTopic(candidates.heap, found, worth);
    }
    if (m_ranking.preferredPeriod) {
        for (auto &[promise, key] : candidates.heap)
            promise = boosted(promise, timeOfKey(key), m_ranking);
    }
    std::ranges::make_heap(candidates.heap);
    return candidates;
}

QList<Match> Ranker::nextBatch()
{
    QList<Match> batch;
    if (atEnd())
        return batch;
    QList<SortKey> keys;
    for (; !atEnd() && keys.size() < m_ranking.batchSize; m_candidates.heap.pop_back()) {
        std::ranges::pop_heap(m_candidates.heap);
        keys.append(m_candidates.heap.back().second);
    }
    for (Record &record : records::byKeys(m_sql, keys)) {
        if (record.isLive() && filtersFor(record.kind).accepts(record))
            batch.append({.record = std::move(record)});
    }
    m_scorer.score(batch);
    const QString &preferred = m_ranking.preferredProject;
    for (Match &match : batch) {
        match.score = boosted(match.score, match.record.createdAt, m_ranking)
                      * (!preferred.isEmpty() && isSameProject(match.record.project, preferred) ? ProjectBoost : 1)
                      * (match.record.source.isEmpty() ? 1 : ImportedShare);
    }
    std::ranges::sort(batch, std::greater(),
                      [](const Match &match) { return std::pair(match.score, match.record.createdAt); });
    return batch;
}

QList<Hit> rank(Connection &sql, const Question &question, const Matcher &filters, const Ranking &ranking,
                const std::stop_token &stop)
{
    if (!question.hasWords)
        return newest(sql, filters, ranking, ranking.wanted());
    QList<Hit> hits;
    Ranker ranker(sql, question, filters, ranking);
    while (!ranker.atEnd() && hits.size() < ranking.wanted() && !stop.stop_requested()) {
        for (const Match &match : ranker.nextBatch().mid(0, ranking.wanted() - hits.size())) {
            hits.append({.record = match.record, .passage = passageAt(match.record.body, match.offset)});
        }
    }
    return hits;
}

} // namespace daybook
