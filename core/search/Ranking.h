#pragma once

#include "core/search/Matcher.h"
#include "core/search/Question.h"

namespace daybook {

struct Ranking
{
    std::optional<Kind> kind;
    Slice slice; ///< Enough hits are given to fill it and to tell whether there are more.
    QString preferredProject;
    std::optional<TimeRange> preferredPeriod;
};

/// The records that pass `filters` and best answer the question, best first, from the very first on.
///
/// The index picks a bounded set of candidates by which topics they have. Those are read and scored by BM25, for the
/// whole text and for its best passage. A question without words gives the newest records.
QList<Hit> rank(Connection &sql, const Question &question, const Matcher &filters, const Ranking &ranking,
                const std::stop_token &stop);

} // namespace daybook
