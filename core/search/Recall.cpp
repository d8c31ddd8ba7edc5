#include "core/base/Folding.h"
#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/TreeShape.h"
#include "core/search/ErrorText.h"
#include "core/search/Passages.h"
#include "core/search/Ranking.h"
#include "core/search/Search.h"

#include <QRegularExpression>

namespace daybook {
namespace {

constexpr qsizetype RecallCharacters = 100'000;
/// How much of what the best match holds of the question another must hold: usually, if the best is beyond doubt, if
/// the question is an error message, and if it holds only common words.
constexpr double LeastOfBest = 0.2;
constexpr double LeastOfClearBest = 0.33;
constexpr double LeastOfBestForError = 0.6;
constexpr double LeastOfBestIfCommon = 0.8;
/// The best match for a question is taken from so many of the first.
constexpr qsizetype Contenders = 10;
constexpr double QuotedErrorShare = 0.55;
constexpr double LeastScoreForPasted = 0.4;

/// In pasted text, `#3`, `-lssl` and dates are no operators. Only these two are.
QString filtersIn(const QString &text)
{
    static const QRegularExpression filter(uR"((?<!\S)(?:-?tag|project):(?:"[^"\n]{1,100}"|\S{1,100}))"_s);
    QString filters;
    for (const QRegularExpressionMatch &match : filter.globalMatch(text))
        filters += match.captured() + u' ';
    return filters.left(limits::QueryCharacters);
}

/// Memories seldom have a project of their own. They are filed under its name, or speak of it.
bool isMemoryOf(Connection &sql, const Record &memory, const QString &project)
{
    if (!memory.project.isEmpty())
        return isSameProject(memory.project, project);
    const QRegularExpression name(u"(?<![\\w-])"_s + QRegularExpression::escape(folded(project)) + u"(?![\\w-])"_s);
    return containsProject(tree::positionOf(sql, memory) + memory.tags, project)
           || folded(QString(memory.title + u' ' + memory.body)).contains(name);
}

Query onlyFilters(Query query)
{
    query.keywords.clear();
    query.phrases.clear();
    query.excluded.clear();
    query.period.reset();
    return query;
}

/// One call of recall.
class Recollection
{
public:
    Recollection(Connection &sql, const Caller &caller, const Query &query, const RecallRequest &request,
                 Ranking ranking, std::stop_token stop)
        : m_sql(sql),
          m_filters(sql, caller, onlyFilters(query), request.filter),
          m_ranking(std::move(ranking)),
          m_stop(std::move(stop)),
          m_project(request.filter.project.value_or(query.project.value_or(QString()))),
          m_showsFix(errortext::isAboutFailure(request.filter.query))
    {
        if (m_project.isEmpty())
            return;
        Query anyProject = onlyFilters(query);
        EntryFilter filter = request.filter;
        anyProject.project = filter.project = std::nullopt;
        m_ranking.memoryFilters = &m_memoryFilters.emplace(sql, caller, anyProject, filter);
    }

    void answer(const Question &question, double leastOfBest);
    void findPasted(const QString &text);

    bool isEmpty() const { return m_hits.isEmpty(); }
    RecallPage page() const;

private:
    QList<Match> nextBatch(Ranker &ranker) const;
    void add(const Match &match);
    bool isDone() const { return m_hits.size() >= m_ranking.wanted() || m_stop.stop_requested(); }

    Connection &m_sql;
    Matcher m_filters;
    std::optional<Matcher> m_memoryFilters;
    Ranking m_ranking;
    std::stop_token m_stop;
    QString m_project;
    bool m_showsFix;
    QList<Hit> m_hits;
    QHash<RecordId, qsizetype> m_places;
    QStringList m_highlight;
};

QList<Match> Recollection::nextBatch(Ranker &ranker) const
{
    QList<Match> batch;
    while (batch.isEmpty() && !ranker.atEnd() && !m_stop.stop_requested()) {
        batch = ranker.nextBatch();
        batch.removeIf([this](const Match &match) {
            return m_memoryFilters && match.record.kind == Kind::Memory && !isMemoryOf(m_sql, match.record, m_project);
        });
    }
    return batch;
}

void Recollection::add(const Match &match)
{
    if (isDone() || m_places.contains(match.record.id))
        return;
    m_places.insert(match.record.id, m_hits.size());
    const QString &body = match.record.body;
    m_hits.append({.record = match.record,
                   .passage = m_showsFix ? passageWithFix(body, match.offset) : passageAt(body, match.offset),
                   .score = match.score});
}

void Recollection::answer(const Question &question, double leastOfBest)
{
    m_highlight = question.words();
    if (!question.hasWords) {
        m_hits = rank(m_sql, question, m_filters, m_ranking, m_stop);
        return;
    }
    Ranker ranker(m_sql, question, m_filters, m_ranking);
    QList<Match> batch = nextBatch(ranker);
    double best = 0;
    bool isAnswered = false;
    for (const Match &match : batch.mid(0, Contenders)) {
        best = std::max(best, match.evidence.held);
        isAnswered = isAnswered || match.evidence.answers();
    }
    if (!batch.isEmpty() && batch.front().evidence.clarity() > 0)
        leastOfBest = std::max(leastOfBest, LeastOfClearBest);
    const auto isWeak = [&](const Match &match) {
        return match.evidence.held < best * (match.evidence.hasUncommon ? leastOfBest : LeastOfBestIfCommon);
    };
    // Batches come in the order of their promise, so after one with nothing there is no more.
    while (isAnswered && !std::ranges::all_of(batch, isWeak)) {
        for (const Match &match : std::as_const(batch)) {
            if (!isWeak(match))
                add(match);
        }
        batch = isDone() ? QList<Match>() : nextBatch(ranker);
    }
}

/// The records that quote one of its errors, else those that clearly bear on it.
void Recollection::findPasted(const QString &text)
{
    QList<Match> found;
    const auto gather = [&](const QString &part, const auto &fits) {
        const Question question = Question::from(m_sql, {part});
        m_highlight += question.words();
        Ranker ranker(m_sql, question, m_filters, m_ranking);
        std::ranges::copy_if(nextBatch(ranker), std::back_inserter(found), fits, &Match::evidence);
    };
    if (errortext::isPasted(text) || text.count(u'\n') > 2) {
        for (const errortext::Line &line : errortext::linesOf(text))
            gather(line.text, [](const Evidence &evidence) { return evidence.quotes(QuotedErrorShare); });
    }
    if (found.isEmpty())
        gather(errortext::withoutFrames(text), [](const Evidence &evidence) { return evidence.clarity() > 0; });
    std::ranges::stable_sort(found, std::greater(), &Match::score);
    for (const Match &match : std::as_const(found)) {
        if (match.score >= LeastScoreForPasted * found.front().score)
            add(match);
    }
}

RecallPage Recollection::page() const
{
    const Slice &slice = m_ranking.slice;
    const qint64 left = m_hits.size() - std::min<qint64>(slice.offset, m_hits.size());
    RecallPage page{m_hits.last(left).mid(0, std::min(left, slice.limit)), left > slice.limit, m_highlight};
    for (Hit &hit : page.hits) {
        if (hit.record.kind == Kind::Memory)
            hit.position = tree::positionOf(m_sql, hit.record);
    }
    return page;
}

} // namespace

Result<RecallPage> Search::recall(const RecallRequest &request, Slice slice) const
{
    const QString &text = request.filter.query;
    const qsizetype length = characterCount(text);
    if (length > RecallCharacters) {
        return Error{ErrorCode::Invalid, tr("The query has %1 characters, and the limit is %2. Use fewer words.")
                                             .arg(grouped(length), grouped(RecallCharacters))};
    }
    const bool hasError = errortext::isPasted(text);
    const bool isPasted = length > limits::QueryCharacters || (hasError && text.trimmed().contains(u'\n'));
    const Clock &clock = m_store.clock();
    const Result<Query> query = parse(isPasted ? filtersIn(text) : text);
    RETURN_IF_FAILED(query);
    const Ranking ranking{.kind = request.kind,
                          .slice = slice,
                          .preferredProject = request.preferredProject,
                          .preferredPeriod = query->period ? query->period : yearNamedIn(query->keywords, clock)};

    return m_store.read([&](Connection &sql) -> Result<RecallPage> {
        Recollection found(sql, m_caller, *query, request, ranking, m_stop);
        const QStringList words = query->keywords + query->phrases + query->excluded;
        const double leastOfBest = hasError ? LeastOfBestForError : LeastOfBest;
        if (isPasted)
            found.findPasted(text);
        else
            found.answer(Question::from(sql, words, ranking.preferredPeriod.has_value()), leastOfBest);
        if (found.isEmpty() && query->period) // "Who is June?"
            found.answer(Question::from(sql, words + query->periodWords, true), leastOfBest);
        if (m_stop.stop_requested())
            return Error{ErrorCode::Cancelled, tr("The search was cancelled.")};
        return found.page();
    });
}

} // namespace daybook
