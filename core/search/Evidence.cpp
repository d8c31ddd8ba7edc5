#include "core/search/Evidence.h"

#include <cmath>

namespace daybook {
namespace {

/// Twenty records cannot tell a rare word from a usual one, so every store counts as if it had these too, with none of
/// the question's uncommon words.
constexpr double ImaginedRecords = 200;
/// A common word is never taken to be rarer than this.
constexpr double CommonShare = 0.1;
/// In a store of this size, a word that no record has says half as much as in a large one.
constexpr double TellingStoreSize = 30;

double surpriseOf(const Question::Topic &topic, double holders, double records)
{
    const double share = (std::max(holders, 1.0) + 0.2) / (records + ImaginedRecords);
    return -std::log(topic.isCommon ? std::max(share, CommonShare) : share);
}

} // namespace

double Evidence::clarity() const
{
    if (!hasUncommon || near <= 0 || asked <= 0)
        return -std::numeric_limits<double>::infinity();
    // A logistic regression, rounded; docs/performance.md says on what. A longer text and a larger store both give luck
    // more tries.
    return std::log(near) + 0.5 * inHeading / near + 0.85 * titleShare + (0.65 * ofNames - 0.7 * foreign) / asked
           - 0.17 * std::log(asked) - 1.4 * std::log(chance) + 0.25;
}

bool Evidence::answers() const
{
    return held >= (hasUncommon ? 0.3 : 0.5) * asked || (hasUncommon && held >= 1.2 * chance);
}

bool Evidence::quotes(double share) const
{
    return hasUncommon && near >= share * asked && near >= 1.2 * chance;
}

EvidenceScale::EvidenceScale(const Question &question, const QList<double> &holders, double records)
    : m_question(question)
{
    m_ofQuestion.chance = std::log(records + ImaginedRecords);
    const auto ask = [&](const Question::Topic &topic, double holding) {
        const double surprise = surpriseOf(topic, holding, records);
        // Most unknown pairs of characters are the end of one word and the start of the next.
        const bool isUnknownPair = holding == 0 && !topic.terms.isEmpty();
        const double asked = topic.asked * surprise * (isUnknownPair ? 0.5 : 1);
        m_ofQuestion.asked += asked;
        m_ofQuestion.foreign += holding == 0 ? asked * records / (records + TellingStoreSize) : 0;
        return surprise;
    };
    for (qsizetype index = 0; index < question.topics.size(); ++index) {
        const Question::Topic &topic = question.topics[index];
        m_credits.append(topic.credit * ask(topic, holders[index]));
    }
    for (const Question::Topic &topic : question.unknown)
        ask(topic, 0);
}

Evidence EvidenceScale::weigh(const QList<Place> &places, double titleShare) const
{
    Evidence evidence = m_ofQuestion;
    evidence.titleShare = titleShare;
    for (qsizetype topic = 0; topic < places.size(); ++topic) {
        if (places[topic] == Place::Nowhere)
            continue;
        evidence.hasUncommon = evidence.hasUncommon || !m_question.topics[topic].isCommon;
        evidence.held += m_credits[topic];
        evidence.near += places[topic] >= Place::BestPassage ? m_credits[topic] : 0;
        evidence.ofNames +=
            places[topic] >= Place::BestPassage && m_question.topics[topic].isName ? m_credits[topic] : 0;
        evidence.inHeading += places[topic] == Place::Heading ? m_credits[topic] : 0;
    }
    return evidence;
}

} // namespace daybook
