#pragma once

#include "core/records/Record.h"
#include "core/search/Evidence.h"

#include <QHash>

namespace daybook {

/// BM25's inverse document frequency, in the form that never goes negative.
double rarity(double holders, double all);

/// A record, and how it answers a question.
struct Match
{
    Record record;
    double score = 0;
    qsizetype offset = 0; ///< Of the best passage in the body.
    Evidence evidence;
};

/// Scores records against a question by reading them: BM25 of the whole text, plus that of its best passage, plus a
/// share for topics that stand close together. That is up to doubled as the question names more of the title.
class Scorer
{
public:
    /// `holders` says for each topic how many of all `records` have it. The question must outlive the scorer.
    Scorer(const Question &question, QList<double> holders, double records);

    /// Fills in all but the records. Lengths count relative to the average of these.
    void score(QList<Match> &matches) const;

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
        double titleWords = 0; ///< Without stop words.
        double titleWordsAsked = 0;
    };
    struct Passage
    {
        double score = 0;
        qsizetype offset = 0;
        qsizetype word = 0;
    };

    Reading read(const Record &record) const;
    double wholeScore(const Reading &reading, double averageWords) const;
    double closenessScore(const Reading &reading) const;
    QList<double> passageWorths(const QList<Reading> &readings, double averageWords) const;
    static Passage bestPassage(const Reading &reading, const QList<double> &worths);
    Evidence evidenceOf(const Reading &reading, const Passage &passage) const;

    const Question &m_question;
    QList<double> m_holders;
    double m_records;
    EvidenceScale m_scale;
    QList<double> m_worths; ///< Each topic's weight times its rarity among records.
    QHash<QStringView, qsizetype> m_topicOfTerm;
};

} // namespace daybook
