#pragma once

#include "core/search/IndexQuery.h"
#include "core/search/Query.h"
#include "core/search/Search.h"

namespace daybook {

/// Decides which records match a query and a filter. The index only narrows the candidates: accepts() has the last
/// word, by looking at the text, so a search finds whatever a plain substring search would.
class Matcher
{
public:
    Matcher(Connection &sql, Caller caller, const Query &query, const EntryFilter &filter);

    struct Candidates
    {
        IndexQuery query;
        bool couldBeNarrower = false; ///< A piece was left out because it stands for too many words.
        bool onlyLeavesOut = false;   ///< It is everything but some marks.
    };

    /// A condition that every match meets. No piece of a keyword is widened to more than `breadth` words.
    Candidates candidates(qsizetype breadth) const;
    bool accepts(const Record &record) const;

    const TimeRange &range() const { return m_range; }
    /// The folded texts that count as a match.
    QStringList needles() const;

private:
    /// A keyword or a phrase. It is met by any of its spellings, anywhere, or by any of its forms, as a word.
    struct Wanted
    {
        QStringList spellings;
        QStringList forms;
    };

    IndexQuery holding(const QString &spelling, qsizetype breadth, bool &couldBeNarrower) const;
    bool acceptsTags(const Record &record) const;
    bool acceptsText(const Record &record) const;
    bool meetsConditions(const Record &record) const;

    Connection &m_sql;
    Caller m_caller;
    QList<Wanted> m_wanted;
    QStringList m_excluded;
    QList<QStringList> m_tagChoices; ///< A record needs one tag of each.
    QStringList m_numberTags;        ///< `#123`: the tag or the text.
    QStringList m_excludedTags;
    QStringList m_projects; ///< All must hold, so two that differ match nothing.
    QList<Query::Condition> m_conditions;
    std::optional<qint64> m_id;
    TimeRange m_range;
};

} // namespace daybook
