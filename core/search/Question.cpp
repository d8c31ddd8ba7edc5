#include "core/search/Question.h"

#include "core/search/AskedTerms.h"
#include "core/search/Terms.h"
#include "core/search/Vocabulary.h"
#include "core/time/TimeExpression.h"

#include <QSet>

#include <cmath>

namespace daybook {
namespace {

constexpr qsizetype MostTopics = 48;
/// Of a longer text, only so many terms are looked up.
constexpr qsizetype MostAsked = 96;
constexpr qsizetype MostGuesses = 12;
constexpr qsizetype MostLongerWords = 12;
constexpr qsizetype ShortestInsideWord = 3;
constexpr double GuessWeight = 0.5;
constexpr double CharacterWeight = 0.3;
constexpr double RelativeWeight = 0.3;
constexpr double PartWeight = 0.5;
constexpr double CommonWeight = 0.8;
/// People name the subject first, and then go into details.
constexpr double DetailWeight = 0.625;
constexpr double RepeatWeight = 0.5;

/// If there are too many: the uncommon ones, from both ends of the text inwards, since the request is at one of them.
QList<AskedTerm> mostTelling(QList<AskedTerm> terms)
{
    if (terms.size() <= MostTopics)
        return terms;
    QList<AskedTerm> chosen;
    for (qsizetype turn = 0; turn < terms.size(); ++turn)
        chosen.append(std::move(terms[turn % 2 == 0 ? turn / 2 : terms.size() - 1 - turn / 2]));
    std::ranges::stable_sort(chosen, {},
                             [](const AskedTerm &term) { return std::pair(term.isCommon, term.words == 0); });
    return chosen.mid(0, MostAsked);
}

/// The words that contain it, else what it may be a misspelling of.
QStringList guessesAt(Connection &sql, const QString &word)
{
    if (word.size() >= ShortestInsideWord) {
        if (QStringList longer = vocabulary::containing(sql, word, MostLongerWords); !longer.isEmpty())
            return longer;
    }
    return vocabulary::spellingsOf(sql, word);
}

Question::Topic topicOf(const AskedTerm &term, const QStringList &terms, double trust)
{
    const double place = term.isLeading ? 1 : DetailWeight;
    const double whole = term.type == Term::Type::Part ? PartWeight : 1;
    const double kind =
        term.type == Term::Type::Character ? CharacterWeight : whole * (term.isCommon ? CommonWeight : 1);
    return {.terms = terms,
            .weight = trust * place * kind * (1 + RepeatWeight * std::log(term.count)),
            .asked = place * whole * term.words,
            .credit = trust * place * whole * term.words,
            .isCommon = term.isCommon,
            .isName = term.isName && trust == 1};
}

Question questionOf(Connection &sql, const QList<AskedTerm> &terms, qsizetype guessesLeft)
{
    Question question{.hasWords = !terms.isEmpty()};
    QSet<QString> taken;
    const auto isFull = [&question] { return question.topics.size() >= MostTopics; };
    const auto add = [&](Question::Topic topic) {
        topic.terms.removeIf([&taken](const QString &term) { return taken.contains(term); });
        for (const QString &term : std::as_const(topic.terms))
            taken.insert(term);
        if (!topic.terms.isEmpty())
            question.topics.append(std::move(topic));
    };
    const auto addUnasked = [&add](Question::Topic topic) {
        topic.asked = 0;
        add(std::move(topic));
    };
    QList<AskedTerm> unknown;
    for (auto term = terms.cbegin(); term != terms.cend() && !isFull(); ++term) {
        const bool isUnspaced = term->type == Term::Type::Character || term->type == Term::Type::Pair;
        const QStringList forms = isUnspaced ? QStringList{term->text} : vocabulary::formsOf(sql, term->text);
        if (forms.isEmpty() && term->type == Term::Type::Word)
            unknown.append(*term);
        add(topicOf(*term, forms, 1));
    }
    // `web hook` also asks for `webhook`.
    for (const AskedTerm &term : terms) {
        if (!term.next.isEmpty() && !isFull()) {
            const AskedTerm joined{.text = term.text + term.next, .isLeading = term.isLeading};
            addUnasked(topicOf(joined, vocabulary::formsOf(sql, joined.text), 1));
        }
    }
    for (const AskedTerm &term : std::as_const(unknown)) {
        const QStringList guesses = !isFull() && guessesLeft-- > 0 ? guessesAt(sql, term.text) : QStringList();
        if (guesses.isEmpty())
            question.unknown.append(topicOf(term, {}, 1));
        add(topicOf(term, guesses, GuessWeight));
    }
    for (const AskedTerm &term : terms) {
        if (term.type == Term::Type::Word && !isFull())
            addUnasked(topicOf(term, vocabulary::relativesOf(sql, term.text), RelativeWeight));
    }
    return question;
}

} // namespace

Question Question::from(Connection &sql, const QStringList &keywords, bool hasPeriod)
{
    Question question = questionOf(sql, mostTelling(askedTerms(keywords.join(u' '), !hasPeriod)), MostGuesses);
    question.hasWords = question.hasWords || (!hasPeriod && !keywords.isEmpty());
    return question;
}

Question Question::overheard(Connection &sql, const QString &text)
{
    const QList<AskedTerm> terms = askedTerms(text, false);
    return std::ranges::all_of(terms, &AskedTerm::isCommon) ? Question() : questionOf(sql, mostTelling(terms), 0);
}

QStringList Question::words() const
{
    QStringList all;
    for (const Topic &topic : topics)
        all += topic.terms;
    return all;
}

std::optional<TimeRange> yearNamedIn(const QStringList &keywords, const Clock &clock)
{
    std::optional<TimeRange> named;
    forEachTerm(keywords.join(u' '), [&](const Term &term) {
        if (const int year = term.text.toInt();
            term.type == Term::Type::Word && year >= 1970 && year <= clock.today().year())
            named = clock.days(QDate(year, 1, 1), QDate(year, 12, 31));
    });
    return named;
}

} // namespace daybook
