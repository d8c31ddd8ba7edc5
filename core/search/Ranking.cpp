#include "core/search/Ranking.h"

#include "core/base/Names.h"
#include "core/records/RecordTable.h"
#include "core/search/Scoring.h"

namespace daybook {
namespace {

/// How many keys are read from the index for one question, shared among its topics.
constexpr qint64 KeyBudget = 16'000;
constexpr qint64 MostKeysOfTopic = 3'000;
/// How many records are read and scored at a time.
constexpr qint64 ScoredRecords = 100;
constexpr qsizetype FilterBreadth = 24;

constexpr double ProjectBoost = 1.15;
constexpr double PeriodBoost = 2;
/// Being in the period also counts by itself, about as much as a word that one record in twenty has.
constexpr double PeriodWorth = 3;
/// What happened is often written down some days later.
constexpr auto WrittenUpWithin = std::chrono::days(7);

QList<Kind> kindsFor(const Ranking &ranking)
{
    return ranking.kind ? QList{*ranking.kind} : QList{Kind::Note, Kind::Memory, Kind::Entry};
}

TimeRange withWriteUp(TimeRange period)
{
    period.end = std::min(period.end, StorableTimes.end) + WrittenUpWithin;
    return period;
}

/// How many records have a topic, from the newest `keys` that do. If there are more than were read, the time that those
/// span is set against the time that all records of the kind span.
double estimateHolders(Connection &sql, Kind kind, const QList<SortKey> &keys, qint64 limit)
{
    if (keys.size() < limit)
        return double(keys.size());
    const SortKey oldest = records::oldestLiveKey(sql, kind).value_or(keys.back());
    return double(keys.size()) * double(keys.front() - oldest + 1) / double(keys.front() - keys.back() + 1);
}

double boosted(double score, Instant time, const Ranking &ranking)
{
    const bool isInPeriod = ranking.preferredPeriod && withWriteUp(*ranking.preferredPeriod).contains(time);
    return isInPeriod ? score * PeriodBoost + PeriodWorth : score;
}

struct Candidates
{
    double records = 0;
    QList<double> holders; ///< For each topic, how many of the records have it.
    QList<SortKey> keys;   ///< The most promising first.
};

Candidates gather(Connection &sql, const Question &question, const Matcher &filters, const Ranking &ranking)
{
    const IndexQuery allowed = filters.candidates(FilterBreadth).query;
    const qint64 limit = std::min(MostKeysOfTopic, KeyBudget / question.topics.size());
    const bool isFiltered = !allowed.isEverything() || filters.range() != TimeRange();
    Candidates candidates;
    QList<std::pair<Kind, double>> kinds;
    for (const Kind kind : kindsFor(ranking)) {
        if (const qint64 count = counts::ofKind(sql, Caller::window(), kind); count > 0)
            candidates.records += kinds.emplace_back(kind, double(count)).second;
    }

    QHash<SortKey, double> promise;
    for (const Question::Topic &topic : question.topics) {
        const IndexQuery holding = IndexQuery::anyTerm(topic.terms);
        const IndexQuery wanted = IndexQuery(holding) &= allowed;
        double holders = 0;
        QList<SortKey> found;
        for (const auto &[kind, count] : std::as_const(kinds)) {
            QList<SortKey> keys = holding.keys(sql, keysOf(kind), limit);
            holders += std::min(count, estimateHolders(sql, kind, keys, limit));
            if (isFiltered)
                keys = wanted.keys(sql, keysOf(kind, filters.range()), limit);
            if (ranking.preferredPeriod && keys.size() == limit) {
                KeyRange older = keysOf(kind, filters.range().intersected(withWriteUp(*ranking.preferredPeriod)));
                older.last = std::min(older.last, keys.back() - 1);
                keys += wanted.keys(sql, older, limit);
            }
            found += keys;
        }
        candidates.holders.append(holders);
        const double worth = topic.weight * rarity(holders, candidates.records);
        for (const SortKey key : std::as_const(found))
            promise[key] += worth;
    }

    QList<std::pair<double, SortKey>> ordered;
    ordered.reserve(promise.size());
    for (const auto &[key, value] : promise.asKeyValueRange())
        ordered.append({boosted(value, timeOfKey(key), ranking), key});
    std::ranges::sort(ordered, std::greater());
    for (const auto &[value, key] : std::as_const(ordered))
        candidates.keys.append(key);
    return candidates;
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

QList<Hit> rank(Connection &sql, const Question &question, const Matcher &filters, const Ranking &ranking,
                const std::stop_token &stop)
{
    const qint64 wanted = std::min(ranking.slice.offset, KeyBudget) + std::min(ranking.slice.limit, KeyBudget) + 1;
    if (question.topics.isEmpty())
        return question.hasWords ? QList<Hit>() : newest(sql, filters, ranking, wanted);

    const Candidates candidates = gather(sql, question, filters, ranking);
    const Scorer scorer(question, candidates.holders, candidates.records);
    QList<Hit> hits;
    // Whole batches are ranked one after another, so a later page never reorders an earlier one.
    for (qsizetype first = 0; first < candidates.keys.size() && hits.size() < wanted && !stop.stop_requested();
         first += ScoredRecords) {
        QList<Hit> batch;
        for (Record &record : records::byKeys(sql, candidates.keys.mid(first, ScoredRecords))) {
            if (record.isLive() && filters.accepts(record))
                batch.append({.record = std::move(record)});
        }
        scorer.score(batch);
        for (Hit &hit : batch) {
            const bool isPreferred =
                !ranking.preferredProject.isEmpty() && isSameProject(hit.record.project, ranking.preferredProject);
            hit.score = boosted(hit.score, hit.record.createdAt, ranking) * (isPreferred ? ProjectBoost : 1);
        }
        std::ranges::sort(batch, std::greater(),
                          [](const Hit &hit) { return std::pair(hit.score, hit.record.createdAt); });
        hits += batch;
    }
    return hits;
}

} // namespace daybook
