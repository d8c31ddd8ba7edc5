#include "core/search/Scoring.h"

#include "core/base/Text.h"
#include "core/search/Terms.h"

namespace daybook {
namespace {

// BM25's usual constants.
constexpr double Saturation = 1.2;
constexpr double LengthEffect = 0.75;
/// A word in the title or the tags counts as this many in the body.
constexpr double HeadingWeight = 2;
constexpr qsizetype PassageWords = 50;
constexpr qsizetype PassageCharacters = 400;
constexpr qsizetype LeadInCharacters = 100;

double saturated(double count, double relativeLength)
{
    return count * (Saturation + 1) / (count + Saturation * (1 - LengthEffect + LengthEffect * relativeLength));
}

} // namespace

Scorer::Scorer(const Question &question, QList<double> rarity) : m_question(question), m_rarity(std::move(rarity))
{
    for (qsizetype topic = question.topics.size() - 1; topic >= 0; --topic) {
        for (const QString &term : question.topics[topic].terms)
            m_topicOfTerm.insert(term, topic);
    }
}

void Scorer::score(QList<Hit> &hits) const
{
    QList<Reading> readings;
    double words = 1;
    for (const Hit &hit : std::as_const(hits))
        words += double(readings.emplace_back(read(hit.record)).words);
    for (qsizetype index = 0; index < hits.size(); ++index) {
        const Passage passage = bestPassage(readings[index]);
        hits[index].score = wholeScore(readings[index], words / double(hits.size())) + passage.score;
        hits[index].passage = passageAt(hits[index].record.body, passage.offset);
    }
}

Scorer::Reading Scorer::read(const Record &record) const
{
    Reading reading;
    const auto readText = [&](const QString &text, bool isBody) {
        forEachTerm(text, [&](const Term &term) {
            if (const qsizetype topic = m_topicOfTerm.value(term.text, -1); topic >= 0)
                reading.mentions.append({topic, reading.words, isBody ? term.start : -1});
            reading.words += term.type == Term::Type::Word || term.type == Term::Type::Character ? 1 : 0;
        });
    };
    readText(record.tags.join(u' ') + u' ' + record.title, false);
    readText(record.body, true);
    return reading;
}

double Scorer::wholeScore(const Reading &reading, double averageWords) const
{
    QList<double> counts(m_rarity.size());
    for (const Mention &mention : reading.mentions)
        counts[mention.topic] += mention.offset < 0 ? HeadingWeight : 1;
    double score = 0;
    for (qsizetype topic = 0; topic < counts.size(); ++topic)
        score += m_rarity[topic] * saturated(counts[topic], double(reading.words) / averageWords);
    return score;
}

Scorer::Passage Scorer::bestPassage(const Reading &reading) const
{
    Passage best;
    QList<int> counts(m_rarity.size());
    auto end = reading.mentions.cbegin();
    for (auto start = reading.mentions.cbegin(); start != reading.mentions.cend(); --counts[start++->topic]) {
        for (; end != reading.mentions.cend() && end->word < start->word + PassageWords; ++end)
            ++counts[end->topic];
        double score = 0;
        for (qsizetype topic = 0; topic < counts.size(); ++topic)
            score += m_rarity[topic] * saturated(counts[topic], 1);
        if (score > best.score)
            best = {score, start->offset};
    }
    // A passage that the title won shows the first mention in the body.
    const auto inBody =
        std::ranges::find_if(reading.mentions, [](const Mention &mention) { return mention.offset >= 0; });
    if (best.offset < 0)
        best.offset = inBody == reading.mentions.end() ? 0 : inBody->offset;
    return best;
}

QString passageAt(const QString &body, qsizetype offset)
{
    if (body.size() <= PassageCharacters)
        return body;
    // Start with the sentence if it begins near, else with a word.
    const qsizetype earliest = std::max<qsizetype>(0, offset - LeadInCharacters);
    qsizetype start = offset;
    while (start > earliest && !QStringView(u"\n.!?。！？").contains(body[start - 1]))
        --start;
    if (start == earliest && start > 0) {
        const qsizetype space = body.indexOf(u' ', start);
        start = space >= 0 && space < offset ? space : characterBoundary(body, start);
    }
    const QString passage = shortened(body.mid(start, 2 * PassageCharacters).trimmed(), PassageCharacters);
    return start > 0 ? u'…' + passage : passage;
}

} // namespace daybook
