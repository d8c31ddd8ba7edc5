#include "core/search/Question.h"

#include "core/search/English.h"
#include "core/search/Terms.h"
#include "core/search/Vocabulary.h"
#include "core/time/TimeExpression.h"

namespace daybook {
namespace {

constexpr qsizetype MostTopics = 48;
constexpr qsizetype MostLongerWords = 12;
constexpr qsizetype ShortestInsideWord = 3;
constexpr double GuessWeight = 0.5;
constexpr double CharacterWeight = 0.3;
constexpr double RelativeWeight = 0.3;
constexpr double PartWeight = 0.5;

struct AskedTerm
{
    QString text;
    Term::Type type = Term::Type::Word;
};

QList<AskedTerm> tellingTerms(const QStringList &keywords, bool hasPeriod)
{
    QList<AskedTerm> terms;
    forEachTerm(keywords.join(u' '), [&terms](const Term &term) {
        if (term.type != Term::Type::Symbol)
            terms.append({term.text.toString(), term.type});
    });
    const auto isStopWord = [](const AskedTerm &term) { return english::isStopWord(term.text); };
    if (hasPeriod || !std::ranges::all_of(terms, isStopWord))
        terms.removeIf(isStopWord);
    return terms;
}

/// The word's forms, else the words that contain it, else what it may be a misspelling of.
Question::Topic topicOf(Connection &sql, const AskedTerm &term)
{
    if (term.type == Term::Type::Character || term.type == Term::Type::Pair)
        return {{term.text}, term.type == Term::Type::Pair ? 1 : CharacterWeight};
    const QStringList forms = vocabulary::formsOf(sql, term.text);
    if (!forms.isEmpty() || term.type == Term::Type::Part)
        return {forms, term.type == Term::Type::Part ? PartWeight : 1};
    if (term.text.size() >= ShortestInsideWord) {
        if (const QStringList longer = vocabulary::containing(sql, term.text, MostLongerWords); !longer.isEmpty())
            return {longer, GuessWeight};
    }
    return {vocabulary::spellingsOf(sql, term.text), GuessWeight};
}

} // namespace

Question Question::from(Connection &sql, const QStringList &keywords, bool hasPeriod)
{
    const QList<AskedTerm> terms = tellingTerms(keywords, hasPeriod);
    Question question{.hasWords = !terms.isEmpty() || (!hasPeriod && !keywords.isEmpty())};
    const auto add = [&question](Topic topic) {
        topic.terms.removeIf([taken = question.words()](const QString &term) { return taken.contains(term); });
        if (!topic.terms.isEmpty())
            question.topics.append(topic);
    };
    for (const AskedTerm &term : terms) {
        if (question.topics.size() < MostTopics)
            add(topicOf(sql, term));
    }
    for (const AskedTerm &term : terms) {
        if (term.type == Term::Type::Word && question.topics.size() < MostTopics)
            add({vocabulary::relativesOf(sql, term.text), RelativeWeight});
    }
    // `web hook` also asks for `webhook`.
    for (qsizetype index = 1; index < terms.size() && question.topics.size() < MostTopics; ++index) {
        if (terms[index - 1].type == Term::Type::Word && terms[index].type == Term::Type::Word)
            add({vocabulary::formsOf(sql, terms[index - 1].text + terms[index].text)});
    }
    return question;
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
