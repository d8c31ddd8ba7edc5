#pragma once

#include "core/search/Question.h"

namespace daybook {

/// How unlikely it is that a record shares its words with a question by chance. A score only orders records; this says
/// whether the best is any good. Amounts are sums of surprise: -ln of the share of records that have a word.
struct Evidence
{
    double asked = 0;   ///< All of the question.
    double foreign = 0; ///< The part of that which is in no record, as far as the store is large enough to tell.
    double chance = 0;  ///< What one record or another has by luck: ln of their number.
    double held = 0;    ///< Anywhere in the record.
    double near = 0;    ///< In its title, its tags and its best passage.
    double inHeading = 0;
    double ofNames = 0;       ///< The part of `near` that the question writes as names, identifiers or paths.
    double titleShare = 0;    ///< How much of the title the question names, from 0 to 1.
    bool hasUncommon = false; ///< It holds a word that says something of the subject.

    /// Above zero, the record clearly bears on the text. One more means about e times the evidence.
    double clarity() const;
    /// Whether it holds enough of a question to be worth showing to someone who asked.
    bool answers() const;
    /// Whether it quotes at least `share` of the text in one place, and the text is not one that any record might have.
    bool quotes(double share) const;
};

/// Weighs the topics of one question.
class EvidenceScale
{
public:
    /// `holders` says for each topic how many of all `records` have it. The question must outlive the scale.
    EvidenceScale(const Question &question, const QList<double> &holders, double records);

    /// Where a record has a topic. Each includes those before it.
    enum class Place { Nowhere, Body, BestPassage, Heading };
    Evidence weigh(const QList<Place> &places, double titleShare) const;

private:
    const Question &m_question;
    Evidence m_ofQuestion;
    QList<double> m_credits;
};

} // namespace daybook
