#include "core/search/Hints.h"

#include "core/search/ErrorText.h"
#include "core/search/HintList.h"
#include "core/search/Passages.h"
#include "core/search/Ranking.h"
#include "core/search/SameError.h"

namespace daybook {
namespace {

/// Of a longer prompt, the middle is mostly pasted material.
constexpr qsizetype PromptEnds = 1'500;
constexpr qint64 PromptKeys = 10'000;
constexpr qsizetype PromptRecords = 40;
constexpr qint64 ErrorLineKeys = 3'000;
constexpr qsizetype ErrorLineRecords = 16;

/// What another project's record needs of Evidence::clarity().
constexpr double ForeignClarity = 0.4;
/// After the first two matches, only one that is about as good as the best counts.
constexpr double RunnerUpShare = 0.5;
constexpr double EqualShare = 0.85;
/// How much of an error's line another project's record must hold.
constexpr double ForeignErrorShare = 0.85;

QList<Match> bestMatches(Connection &sql, const Caller &caller, const QString &text, const Ranking &ranking)
{
    const Question question = Question::overheard(sql, text);
    if (std::ranges::all_of(question.topics, &Question::Topic::isCommon))
        return {};
    const Matcher visible(sql, caller, Query(), EntryFilter());
    return Ranker(sql, question, visible, ranking).nextBatch();
}

/// Returns whether the store knows the error, even if that was told already.
bool offerSameErrors(Connection &sql, const Caller &caller, const HintRequest &request, HintList &list)
{
    const Ranking ranking{
        .preferredProject = request.project, .keyBudget = ErrorLineKeys, .batchSize = ErrorLineRecords};
    QList<Match> same;
    for (const errortext::Line &line : errortext::linesOf(request.text)) {
        for (const Match &match : tellingOf(line, bestMatches(sql, caller, line.text, ranking))) {
            if (hasNamesOf(line, match.record)
                && (match.evidence.quotes(ForeignErrorShare) || !list.isForeign(match.record)))
                same.append(match);
        }
    }
    // One that says what helped is worth more than one that only met the error.
    for (Match &match : same) {
        const std::optional<qsizetype> fix = fixOffset(match.record.body, match.offset);
        match.offset = fix.value_or(match.offset);
        match.score *= fix ? 2 : 1;
    }
    std::ranges::stable_sort(same, std::greater(), &Match::score);
    for (const Match &match : std::as_const(same)) {
        if (match.score >= RunnerUpShare * same.front().score)
            list.offer(match.record, match.offset);
    }
    return !same.isEmpty();
}

void offerClearMatches(Connection &sql, const Caller &caller, const QString &text, const QString &project,
                       HintList &list)
{
    const Ranking ranking{.preferredProject = project, .keyBudget = PromptKeys, .batchSize = PromptRecords};
    double best = 0;
    int place = 0;
    for (const Match &match : bestMatches(sql, caller, text, ranking)) {
        if (list.isFull() || match.score < best * (place < 2 ? RunnerUpShare : EqualShare))
            break;
        const bool isForeign = list.isForeign(match.record);
        const bool isClear = match.evidence.clarity() > (isForeign ? ForeignClarity : 0);
        if (isForeign && !isClear)
            continue;
        best = std::max(best, match.score);
        ++place;
        if (isClear)
            list.offer(match.record, match.offset);
    }
}

} // namespace

Hints::Hints(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller))
{
    m_caller.seesPrivate = false;
}

Result<QList<Hit>> Hints::forPrompt(const HintRequest &request) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<Hit>> {
        HintList list(sql, m_caller, request);
        const QString text = errortext::bothEnds(request.text, PromptEnds);
        if (!errortext::isPasted(text))
            offerClearMatches(sql, m_caller, text, request.project, list);
        else if (!offerSameErrors(sql, m_caller, request, list))
            offerClearMatches(sql, m_caller, errortext::withoutFrames(text), request.project, list);
        return list.hits();
    });
}

Result<QList<Hit>> Hints::forFailure(const HintRequest &request) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<Hit>> {
        HintList list(sql, m_caller, request);
        offerSameErrors(sql, m_caller, request, list);
        return list.hits();
    });
}

} // namespace daybook
