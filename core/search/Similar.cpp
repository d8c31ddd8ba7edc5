#include "core/search/Similar.h"

#include "core/search/English.h"
#include "core/search/IndexQuery.h"
#include "core/search/Terms.h"

#include <QSet>

namespace daybook {
namespace {

/// The share of their words that two entries must have in common.
constexpr double SimilarShare = 0.7;
constexpr qsizetype FewestWords = 3;
constexpr qsizetype ProbePairs = 3;
constexpr int MostCompared = 12;

QSet<QString> tellingWords(const Content &entry)
{
    QSet<QString> words;
    for (const QString &text : {entry.title, entry.body}) {
        forEachTerm(text, [&words](const Term &term) {
            if ((term.type == Term::Type::Word || term.type == Term::Type::Pair) && !english::isStopWord(term.text))
                words.insert(term.text.toString());
        });
    }
    return words;
}

/// A near copy very likely keeps one of a few pairs of the longest words, which tend to be the rarest.
IndexQuery probeFor(const QSet<QString> &words)
{
    QStringList longest = words.values();
    std::ranges::sort(
        longest, [](const QString &a, const QString &b) { return a.size() != b.size() ? a.size() > b.size() : a < b; });
    const qsizetype used = std::min(2 * ProbePairs, longest.size());
    IndexQuery probe = IndexQuery::nothing();
    for (qsizetype first = 0; first < used - 1; first += used < 2 * ProbePairs ? 1 : 2)
        probe |= IndexQuery::term(longest[first]) &= IndexQuery::term(longest[first + 1]);
    return probe;
}

} // namespace

std::optional<Record> findSimilarEntry(Connection &sql, const Caller &caller, const Content &entry)
{
    const QSet<QString> words = tellingWords(entry);
    if (words.size() < FewestWords)
        return std::nullopt;

    std::optional<Record> best;
    double bestShare = 0;
    int compared = 0;
    probeFor(words).forEachRecord(sql, keysOf(Kind::Entry), [&](Record &&other) {
        // A far longer entry cannot be alike, and would be slow to split.
        if (caller.sees(other) && other.body.size() <= 4 * (entry.title.size() + entry.body.size())) {
            const QSet<QString> others = tellingWords(other);
            const auto common =
                std::ranges::count_if(others, [&words](const QString &word) { return words.contains(word); });
            if (const double share = double(common) / double(words.size() + others.size() - common);
                share > bestShare) {
                bestShare = share;
                best = std::move(other);
            }
        }
        return ++compared < MostCompared;
    });
    return bestShare >= SimilarShare ? best : std::nullopt;
}

} // namespace daybook
