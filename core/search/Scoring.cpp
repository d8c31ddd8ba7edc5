#include "core/search/Scoring.h"

#include "core/records/FieldText.h"
#include "core/search/English.h"
#include "core/search/Terms.h"

#include <cmath>

namespace daybook {
namespace {

// BM25's usual constants.
constexpr double Saturation = 1.2;
constexpr double LengthEffect = 0.75;
/// A word in the title or the tags counts as this many in the body.
constexpr double HeadingWeight = 2;
/// And adds this share of its worth, which a long body does not dilute.
constexpr double HeadingBonus = 0.3;
constexpr qsizetype PassageWords = 50;

double saturated(double count, double relativeLength)
{
    return count * (Saturation + 1) / (count + Saturation * (1 - LengthEffect + LengthEffect * relativeLength));
}

} // namespace

double rarity(double holders, double all)
{
    holders = std::min(holders, all);
    return std::log(1 + (all - holders + 0.5) / (holders + 0.5));
}

Scorer::Scorer(const Question &question, QList<double> holders, double records)
    : m_question(question), m_holders(std::move(holders)), m_records(records), m_scale(question, m_holders, records)
{
    for (qsizetype topic = 0; topic < question.topics.size(); ++topic) {
        m_worths.append(question.topics[topic].weight * rarity(m_holders[topic], records));
        for (const QString &term : question.topics[topic].terms)
            m_topicOfTerm.insert(term, topic);
    }
}

void Scorer::score(QList<Match> &matches) const
{
    QList<Reading> readings;
    double averageWords = 0;
    for (const Match &match : std::as_const(matches))
        averageWords += double(readings.emplace_back(read(match.record)).words + 1) / double(matches.size());
    const QList<double> worths = passageWorths(readings, averageWords);
    for (qsizetype index = 0; index < matches.size(); ++index) {
        const Reading &reading = readings[index];
        const Passage passage = bestPassage(reading, worths);
        matches[index].score = (wholeScore(reading, averageWords) + passage.score + closenessScore(reading))
                               * (1 + reading.titleWordsAsked / std::max(1.0, reading.titleWords));
        matches[index].offset = passage.offset;
        matches[index].evidence = evidenceOf(reading, passage);
    }
}

Scorer::Reading Scorer::read(const Record &record) const
{
    Reading reading;
    const auto readText = [&](const QString &text, Field field) {
        forEachTerm(text, [&](const Term &term) {
            const qsizetype topic = m_topicOfTerm.value(term.text, -1);
            if (topic >= 0)
                reading.mentions.append({topic, reading.words, field == Field::Body ? term.start : -1});
            if (term.type != Term::Type::Word && term.type != Term::Type::Character)
                return;
            ++reading.words;
            if (field == Field::Title && !english::isStopWord(term.text)) {
                ++reading.titleWords;
                reading.titleWordsAsked += topic >= 0 && m_question.topics[topic].asked > 0 ? 1 : 0;
            }
        });
    };
    forEachSearchedText(
        record, [&](const QString &text) { readText(text, Field::Tags); }, ~Fields(Field::Title | Field::Body));
    readText(record.title, Field::Title);
    readText(record.body, Field::Body);
    return reading;
}

double Scorer::wholeScore(const Reading &reading, double averageWords) const
{
    QList<double> counts(m_worths.size());
    double score = 0;
    for (const Mention &mention : reading.mentions) {
        score += mention.offset < 0 && counts[mention.topic] == 0 ? HeadingBonus * m_worths[mention.topic] : 0;
        counts[mention.topic] += mention.offset < 0 ? HeadingWeight : 1;
    }
    for (qsizetype topic = 0; topic < counts.size(); ++topic)
        score += m_worths[topic] * saturated(counts[topic], double(reading.words) / averageWords);
    return score;
}

/// Term proximity as in BM25TP: neighbouring mentions of two topics strengthen each other.
double Scorer::closenessScore(const Reading &reading) const
{
    QList<double> closeness(m_worths.size());
    for (qsizetype index = 1; index < reading.mentions.size(); ++index) {
        const Mention &left = reading.mentions[index - 1];
        const Mention &right = reading.mentions[index];
        if (left.topic == right.topic)
            continue;
        const double squaredDistance = std::pow(std::max<qsizetype>(1, right.word - left.word), 2);
        closeness[left.topic] += m_worths[right.topic] / squaredDistance;
        closeness[right.topic] += m_worths[left.topic] / squaredDistance;
    }
    double score = 0;
    for (qsizetype topic = 0; topic < closeness.size(); ++topic)
        score += std::min(1.0, m_worths[topic]) * saturated(closeness[topic], 1);
    return score;
}

/// A word that is once in every long record is still rare among passages, and tells them apart. How many passages of a
/// record have a topic is estimated from the records at hand.
QList<double> Scorer::passageWorths(const QList<Reading> &readings, double averageWords) const
{
    const double passagesEach = std::max(1.0, averageWords / PassageWords);
    QList<double> mentions(m_worths.size());
    QList<double> holders(m_worths.size());
    for (const Reading &reading : readings) {
        QList<bool> isHeld(m_worths.size());
        for (const Mention &mention : reading.mentions) {
            ++mentions[mention.topic];
            holders[mention.topic] += std::exchange(isHeld[mention.topic], true) ? 0 : 1;
        }
    }
    QList<double> worths;
    for (qsizetype topic = 0; topic < m_worths.size(); ++topic) {
        const double perHolder = std::min(passagesEach, mentions[topic] / std::max(1.0, holders[topic]));
        worths.append(m_question.topics[topic].weight * rarity(m_holders[topic] * perHolder, m_records * passagesEach));
    }
    return worths;
}

Scorer::Passage Scorer::bestPassage(const Reading &reading, const QList<double> &worths)
{
    Passage best;
    QList<int> counts(worths.size());
    double score = 0;
    const auto count = [&](qsizetype topic, int change) {
        score += worths[topic] * (saturated(counts[topic] + change, 1) - saturated(counts[topic], 1));
        counts[topic] += change;
    };
    constexpr double Rounding = 1e-9;
    auto end = reading.mentions.cbegin();
    for (auto start = reading.mentions.cbegin(); start != reading.mentions.cend(); count(start++->topic, -1)) {
        for (; end != reading.mentions.cend() && end->word < start->word + PassageWords; ++end)
            count(end->topic, 1);
        if (score > best.score + Rounding)
            best = {score, start->offset, start->word};
    }
    // A passage that the title won shows the first mention in the body.
    const auto inBody =
        std::ranges::find_if(reading.mentions, [](const Mention &mention) { return mention.offset >= 0; });
    if (best.offset < 0)
        best.offset = inBody == reading.mentions.end() ? 0 : inBody->offset;
    return best;
}

Evidence Scorer::evidenceOf(const Reading &reading, const Passage &passage) const
{
    using Place = EvidenceScale::Place;
    QList<Place> places(m_worths.size(), Place::Nowhere);
    for (const Mention &mention : reading.mentions) {
        const bool isInPassage = mention.word >= passage.word && mention.word < passage.word + PassageWords;
        const Place inBody = isInPassage ? Place::BestPassage : Place::Body;
        places[mention.topic] = std::max(places[mention.topic], mention.offset < 0 ? Place::Heading : inBody);
    }
    // Naming a title of one word is less of a sign than naming one of five.
    return m_scale.weigh(places, reading.titleWordsAsked / (reading.titleWords + 1));
}

} // namespace daybook
