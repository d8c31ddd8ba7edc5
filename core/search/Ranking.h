#pragma once

#include "core/search/Matcher.h"
#include "core/search/Scoring.h"

namespace daybook {

struct Ranking
{
    std::optional<Kind> kind;
    Slice slice; ///< For rank(): enough hits are given to fill it and to tell whether there are more.
    QString preferredProject;
    std::optional<TimeRange> preferredPeriod;
    const Matcher *memoryFilters = nullptr; ///< If memories have filters of their own.
    qint64 keyBudget = 16'000;              ///< How many keys are read from the index, shared among the topics.
    qsizetype batchSize = 100;              ///< How many records are read and scored at a time.

    /// How many hits fill the slice and tell whether there are more.
    qint64 wanted() const;
};

/// Goes through the records that pass `filters` and have any topic of a question. The index picks a bounded set of
/// candidates by which topics they have, and the most promising are read and scored first. Whole batches are ranked one
/// after another, so a later page never reorders an earlier one. All arguments must outlive it.
class Ranker
{
public:
    Ranker(Connection &sql, const Question &question, const Matcher &filters, const Ranking &ranking);

    bool atEnd() const { return m_candidates.heap.empty(); }
    /// Best first. It may be empty before the end.
    QList<Match> nextBatch();

private:
    struct Candidates
    {
        double records = 0;
        QList<double> holders;                        ///< For each topic, how many of the records have it.
        std::vector<std::pair<double, SortKey>> heap; ///< Those not read yet, by their promise.
    };

    Candidates gather(const Question &question) const;
    const Matcher &filtersFor(Kind kind) const;

    Connection &m_sql;
    const Matcher &m_filters;
    const Ranking &m_ranking;
    Candidates m_candidates;
    Scorer m_scorer;
};

/// The best matches however weak, from the very first on. A question without words gives the newest records.
QList<Hit> rank(Connection &sql, const Question &question, const Matcher &filters, const Ranking &ranking,
                const std::stop_token &stop);

} // namespace daybook
