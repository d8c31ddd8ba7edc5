#include "core/search/SameError.h"

#include "core/base/Folding.h"
#include "core/search/Terms.h"

namespace daybook {
namespace {

// How much of the line's evidence a record must hold: if it has a long run of its words, if it clearly bears on it, and
// if it has a short run.
constexpr double LongRunShare = 0.45;
constexpr double ClearShare = 0.6;
constexpr double ShortRunShare = 0.7;
constexpr qsizetype LongRun = 5;
constexpr qsizetype ShortRun = 3;
constexpr qsizetype QuoteReach = 1'000;

QStringList wordsInOrder(QStringView text)
{
    QStringList words;
    forEachTerm(text, [&words](const Term &term) {
        if (term.type == Term::Type::Word || term.type == Term::Type::Pair)
            words.append(term.text.toString());
    });
    return words;
}

/// The most of `wanted` that follow each other in `text` too. What was taken out of the line may stand between them.
qsizetype longestRun(const QStringList &wanted, QStringList text)
{
    text.removeIf([&wanted](const QString &word) { return word.front().isDigit() && !wanted.contains(word); });
    QList<qsizetype> runs(wanted.size() + 1);
    qsizetype longest = 0;
    for (const QString &word : std::as_const(text)) {
        for (qsizetype index = wanted.size(); index > 0; --index) {
            runs[index] = wanted[index - 1] == word ? runs[index - 1] + 1 : 0;
            longest = std::max(longest, runs[index]);
        }
    }
    return longest;
}

} // namespace

QList<Match> tellingOf(const errortext::Line &line, QList<Match> matches)
{
    const QStringList wanted = wordsInOrder(line.text);
    QList<Match> telling;
    for (Match &match : matches) {
        const Evidence &evidence = match.evidence;
        if (!evidence.quotes(LongRunShare))
            continue;
        const QStringView around =
            QStringView(match.record.body).mid(std::max<qsizetype>(0, match.offset - QuoteReach), 2 * QuoteReach);
        const qsizetype run = longestRun(wanted, wordsInOrder(match.record.title) + wordsInOrder(around));
        if (run >= LongRun || (evidence.quotes(ClearShare) && evidence.clarity() > 0)
            || (evidence.quotes(ShortRunShare) && run >= std::min(ShortRun, wanted.size()))) {
            match.score *= double(std::clamp<qsizetype>(run, 1, LongRun));
            telling.append(std::move(match));
        }
    }
    return telling;
}

bool hasNamesOf(const errortext::Line &line, const Record &record)
{
    const QString text = folded(QString(record.title + u' ' + record.body));
    return std::ranges::all_of(line.names, [&text](const QString &name) { return text.contains(name); });
}

} // namespace daybook
