#pragma once

#include "core/search/Question.h"
#include "core/search/Search.h"

#include <QHash>

namespace daybook {

/// Scores records against a question by reading them.
class Scorer
{
public:
    /// `rarity` has a value for each topic. The question must outlive the scorer.
    Scorer(const Question &question, QList<double> rarity);

    /// Fills in each hit's score and passage. Lengths count relative to the average of these hits.
    void score(QList<Hit> &hits) const;

private:
    struct Mention
    {
        qsizetype topic = 0;
        qsizetype word = 0;   ///< How many words come before it.
        qsizetype offset = 0; ///< In the body, or -1 in the title or the tags.
    };
    struct Reading
    {
        QList<Mention> mentions;
        qsizetype words = 0;
    };
    struct Passage
    {
        double score = 0;
        qsizetype offset = 0;
    };

    Reading read(const Record &record) const;
    double wholeScore(const Reading &reading, double averageWords) const;
    Passage bestPassage(const Reading &reading) const;

    const Question &m_question;
    QList<double> m_rarity;
    QHash<QStringView, qsizetype> m_topicOfTerm;
};

/// A few sentences of `body` from about `offset` on, with "…" where it is cut.
QString passageAt(const QString &body, qsizetype offset);

} // namespace daybook
