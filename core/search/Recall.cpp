#include "core/base/Folding.h"
#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/Succession.h"
#include "core/records/TreeShape.h"
#include "core/search/ErrorText.h"
#include "core/search/Passages.h"
#include "core/search/Ranking.h"
#include "core/search/SameError.h"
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
constexpr double LeastScoreForPasted = 0.4;

/// Whether a text with an error in it is the program's message, and not a few words about it.
bool isWholeMessage(const QString &text)
{
    constexpr qsizetype FewestSpaces = 4;
    constexpr qsizetype LatestStart = 80;
    return text.contains(u'\n')
           || (text.count(u' ') >= FewestSpaces && text.contains(u": ") && !text.contains(u'?')
               && errortext::isPasted(shortened(text, LatestStart)));
}

/// In pasted text, `#3`, `-lssl` and dates are no operators. Only these are.
QString filtersIn(const QString &text)
{
    static const QRegularExpression filter(uR"((?<!\S)-?(?:tag|project|is|source|by):(?:"[^"\n]{1,100}"|\S{1,100}))"_s);
    QString filters;
    for (const QRegularExpressionMatch &match : filter.globalMatch(text))
        filters += match.captured() + u' ';
    return filters.left(limits::QueryCharacters);
}

bool asksAboutPast(const QString &question)
{
    // "Before" alone is as often about an order of steps.
    static const QRegularExpression past(
        uR"(\b(?:previous(?:ly)?|original(?:ly)?|former(?:ly)?|initially|earlier|at first|in the past|back then|used to)"
        uR"(|history of|the old|superseded|outdated|replaced|(?:did|was|were|had)\b.{0,80}\b(?:before|prior to|replace))\b)"
        uR"(|\bbefore\W*$|以前|(?:^|[们們])之前|之前[用是的我怎]|原来|原來|原先|原本|最初|起初|过去|過去|曾经|曾經|从前|從前|当初|當初)"
        uR"(|もともと|元々|かつて|従来|(?<![名手])前は|^前に|昔)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return question.contains(past);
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
          m_caller(caller),
          m_text(request.filter.query),
          m_filters(sql, caller, onlyFilters(query), request.filter),
          m_ranking(std::move(ranking)),
          m_stop(std::move(stop)),
          m_project(request.filter.project.value_or(query.project.value_or(QString()))),
          m_showsFix(errortext::isAboutFailure(m_text))
    {
        if (query.period || errortext::isPasted(m_text))
            m_wantsPast = query.period.has_value();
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
    Hit *place(const Record &record);
    bool wantsPast();
    bool isDone() const { return m_hits.size() >= m_ranking.wanted() || m_stop.stop_requested(); }

    Connection &m_sql;
    const Caller &m_caller;
    QString m_text;
    Matcher m_filters;
    std::optional<Matcher> m_memoryFilters;
    Ranking m_ranking;
    std::stop_token m_stop;
    QString m_project;
    bool m_showsFix;
    std::optional<bool> m_wantsPast; ///< Once it was needed.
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

bool Recollection::wantsPast()
{
    if (!m_wantsPast)
        m_wantsPast = asksAboutPast(m_text);
    return *m_wantsPast;
}

/// The record's hit, which is added if there is room. The pointer lasts until the next call.
Hit *Recollection::place(const Record &record)
{
    if (const auto known = m_places.constFind(record.id); known != m_places.cend())
        return &m_hits[*known];
    if (isDone())
        return nullptr;
    m_places.insert(record.id, m_hits.size());
    return &m_hits.emplace_back(Hit{.record = record});
}

void Recollection::add(const Match &match)
{
    const Record &record = match.record;
    const auto addRelative = [&](const Record &relative) {
        Hit *hit = m_filters.accepts(relative) ? place(relative) : nullptr;
        if (hit && hit->passage.isEmpty())
            hit->passage = passageAt(relative.body, 0);
        return hit;
    };
    const Record current = succession::currentOf(m_sql, m_caller, record);
    const bool isReplaced = current.id != record.id;
    if (isReplaced && !wantsPast() && m_filters.accepts(current)) {
        if (Hit *hit = addRelative(current))
            hit->standsFor.append(record.number);
        return;
    }
    if (Hit *hit = place(record))
        hit->passage = m_showsFix ? passageWithFix(record.body, match.offset) : passageAt(record.body, match.offset);
    if (isReplaced)
        addRelative(current);
    // "What did we use before Postgres?" may have no word of the entry that it asks for.
    if (!record.replaces.isEmpty() && !isDone() && wantsPast()) {
        for (const Record &earlier : succession::replacedBy(m_sql, m_caller, record))
            addRelative(earlier);
    }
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
    const auto matchesOf = [&](const QString &part) {
        const Question question = Question::from(m_sql, {part});
        m_highlight += question.words();
        Ranker ranker(m_sql, question, m_filters, m_ranking);
        return nextBatch(ranker);
    };
    if (errortext::isPasted(text) || text.count(u'\n') > 2) {
        for (const errortext::Line &line : errortext::linesOf(text))
            found += tellingOf(line, matchesOf(line.text));
    }
    if (found.isEmpty()) {
        found = matchesOf(errortext::withoutFrames(text));
        found.removeIf([](const Match &match) { return match.evidence.clarity() <= 0; });
    }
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
    const bool isPasted = length > limits::QueryCharacters || (hasError && isWholeMessage(text.trimmed()));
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
