#include "core/capture/Wording.h"

#include "core/base/Text.h"
#include "core/capture/KeptText.h"
#include "core/search/English.h"
#include "core/search/Terms.h"

namespace daybook {
namespace {

/// A pasted log says nothing of the prompt's role, and reading it would only take time.
constexpr qsizetype WordingReadLength = 6'000;
constexpr qsizetype SubjectReadLength = 1'500;

// Phrases with `|` between them, in lower case and without apostrophes.

constexpr QStringView Agreements = u"yes|yeah|yep|agreed|i agree|sounds good|sounds right|looks good|lgtm|makes "
                                   u"sense|go ahead|go for it|do it|do that|"
                                   "go with that|ok|okay|sure|好的|同意|はい";
constexpr QStringView Fillers =
    u"yes|yeah|yep|ok|okay|sure|great|perfect|good|nice|cool|fine|right|alright|thanks|thank "
    u"you|hi|hello|hey|oh|ah|hmm|"
    "well|so|now|next|then|first|finally|please|just|and|also|but|actually|wait|btw|by the way|quick question|"
    "one more thing|important|can you|could you|would you|will you|can we|could we|lets|let us|i want you to|i want to|"
    "i need you to|i need to|id like you to|id like to|we need to|we have to|help me|try to";
constexpr QStringView Continuations =
    u"and|also|but|no|nope|not|actually|wait|instead|still|again|same|plus|还有|另外|それと";
constexpr QStringView Resumptions = u"back to|continue|carry on|go on|keep going|resume|proceed|anyway|继续|続けて";
constexpr QStringView SubjectChanges =
    u"unrelated|different topic|different task|new topic|new task|next task|another task|separate task|separately|"
    "something else|something different|completely different|switching gears|switch gears|moving on|"
    "on another note|换个话题|別件";
constexpr QStringView Asides =
    u"btw|by the way|quick question|side question|out of curiosity|aside|顺便|ところで|ちなみに";
constexpr QStringView QuestionStarts =
    u"what|whats|why|how|hows|where|wheres|when did|when is|when was|when does|who|whos|which|is|are|was|were|does|did|"
    "do you|do we|do i|should i|should we|can i|have we|have you|explain|tell me|show me|remind me|describe|summarise|"
    "summarize|translate";
constexpr QStringView RequestVerbs =
    u"add|allow|build|bump|change|check|clean|configure|convert|create|debug|delete|deploy|design|disable|document|"
    u"drop|"
    "enable|extract|figure "
    "out|find|finish|fix|generate|get|handle|implement|improve|install|investigate|look|make|merge|"
    "migrate|move|optimise|optimize|plan|port|put|refactor|remove|rename|replace|review|rewrite|run|set|simplify|speed|"
    "split|start|support|switch|test|update|upgrade|work on|write";
constexpr QStringView ConstraintStarts =
    u"dont|do not|never|always|only|keep|make sure|be sure|ensure|avoid|use|no new|without|remember to|note that|leave|"
    "stay|stick|constraint";
constexpr QStringView Obligations = u"must|mustnt|shouldnt|should not|should stay|should remain|has to|dont|do "
                                    u"not|never|not allowed|不要|必须|不能|禁止|"
                                    "ないで|必ず";
constexpr QStringView NoObligations = u"i dont|dont know|never mind|dont worry";
constexpr QStringView Picks = u"use|take|pick|choose|go for|option";
constexpr QStringView Decisions =
    u"decided|decision is|decision was|settled on|agreed on|agreed to|agreed that|going with|go with|stick with|"
    "sticking with|from now on|well use|we will use|were going to use|we are going to use|lets use|we chose|"
    "standardise on|standardize on|决定|就用|に決め|にします|にしましょう";
constexpr QStringView ReportedDecisions =
    u"we decided|weve decided|we have decided|decision is|we settled on|we agreed|well go with|we will go with|"
    "were going with|we are going with";
constexpr QStringView Doubts = u"if|whether|maybe|might|could|not decided|havent decided|not yet|once|until|还没|まだ";
constexpr QStringView Recommendations =
    u"i recommend|id recommend|i would recommend|my recommendation|id go with|i would go with|better choice|better fit|"
    "best option";
constexpr QStringView GenericWords =
    u"ahead|agree|agreed|alright|anyway|back|better|bug|bugs|carry|code|commit|cool|done|else|error|errors|everything|"
    "fail|failing|fails|file|files|fine|good|got|great|hello|hey|hi|instead|issue|let|lets|lgtm|like|lint|looks|need|"
    "new|"
    "next|nice|now|ok|okay|one|pass|perfect|please|problem|push|rest|right|sense|makes|something|sounds|still|sure|"
    "tests|"
    "thank|thanks|thing|try|up|out|use|want|way|work|working|yeah|yep|yes|go|going|keep|continue|proceed|resume|"
    "changes|"
    "changed|journal|save|src|lib|app|的|了|我|你|请|继续|一下|这个|好的|して|てく|くだ|ださ|さい|ます|です|しま";

/// A sentence as lower-case words, each with a space on both sides.
class Words
{
public:
    explicit Words(QStringView sentence)
    {
        for (const QChar unit : sentence) {
            if (unit.isLetterOrNumber())
                m_text += unit.toLower();
            else if (unit != u'\'' && unit != u'’' && !m_text.endsWith(u' '))
                m_text += u' ';
        }
        if (!m_text.endsWith(u' '))
            m_text += u' ';
    }

    bool startsWith(QStringView phrases) const { return startLength(phrases) > 0; }
    bool contains(QStringView phrases) const
    {
        return std::ranges::any_of(phrases.split(u'|'), [this](QStringView phrase) {
            for (qsizetype at = 0; (at = m_text.indexOf(phrase, at + 1)) > 0;) {
                if (isWholeAt(phrase, at))
                    return true;
            }
            return false;
        });
    }
    /// Drops one filler from the start, and says whether there was one.
    bool dropFiller()
    {
        const qsizetype length = startLength(Fillers);
        m_text.remove(0, length == 0 ? 0 : length + 1);
        return length > 0;
    }
    Words &withoutFillers()
    {
        while (dropFiller()) {
        }
        return *this;
    }
    QStringList first(int count) const { return m_text.split(u' ', Qt::SkipEmptyParts).mid(0, count); }
    bool isEmpty() const { return m_text.size() == 1; }

private:
    bool isWholeAt(QStringView phrase, qsizetype at) const
    {
        const bool hasNoSpaces = phrase.front().unicode() > 0x7f;
        return hasNoSpaces || (m_text[at - 1] == u' ' && m_text[at + phrase.size()] == u' ');
    }
    qsizetype startLength(QStringView phrases) const
    {
        for (const QStringView phrase : phrases.split(u'|')) {
            if (QStringView(m_text).mid(1).startsWith(phrase) && isWholeAt(phrase, 1))
                return phrase.size();
        }
        return 0;
    }

    QString m_text = u" "_s;
};

QStringList sentencesOf(const QString &whole)
{
    const QString text = shortened(whole, WordingReadLength);
    QStringList sentences;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const bool ends = at == text.size() || QStringView(u"\n。！？").contains(text[at])
                          || (QStringView(u".!?").contains(text[at]) && at + 1 < text.size() && text[at + 1].isSpace());
        if (!ends)
            continue;
        if (const QString sentence = text.mid(start, at + 1 - start).trimmed(); !sentence.isEmpty())
            sentences.append(sentence);
        start = at + 1;
    }
    return sentences;
}

bool asks(const QString &sentence)
{
    const Words words = Words(sentence).withoutFillers();
    const bool hasMark = sentence.endsWith(u'?') || sentence.endsWith(u'？');
    return words.startsWith(QuestionStarts) || (hasMark && !words.startsWith(RequestVerbs));
}

bool constrains(const Words &words)
{
    return words.startsWith(ConstraintStarts) || (words.contains(Obligations) && !words.contains(NoObligations));
}

bool isLabelledDecision(const QString &sentence)
{
    const QString label = sentence.left(30).section(u':', 0, 0);
    return sentence.size() > label.size() + 5 && sentence[label.size()] == u':'
           && Words(label).startsWith(u"decision|decided|final decision");
}

/// A pronoun near the start that stands for something said before.
bool hasEarlyPronoun(const Words &words)
{
    constexpr int Early = 4;
    const QStringList start = words.first(Early + 1);
    for (qsizetype at = 0; at < std::min<qsizetype>(Early, start.size()); ++at) {
        const Words word(start[at]);
        if (word.startsWith(u"it|its|them|thats")
            || (word.startsWith(u"that|this|these|those") && subjectOf(start.value(at + 1)).isEmpty()))
            return true;
    }
    return false;
}

/// Reads what the first sentence that is more than fillers says of the whole.
void readOpening(UserPrompt &prompt, const QStringList &sentences)
{
    for (const QString &sentence : sentences) {
        Words words(sentence);
        prompt.changesSubject |= words.contains(SubjectChanges);
        const bool isAside = words.contains(Asides);
        do {
            prompt.agrees |= words.startsWith(Agreements);
            prompt.refersBack |= words.startsWith(Continuations);
        } while (words.dropFiller());
        if (words.isEmpty() || (prompt.changesSubject && sentence.size() < 40 && &sentence != &sentences.last()))
            continue;
        prompt.isQuestion = asks(sentence);
        prompt.isConstraint = !prompt.isQuestion && constrains(words)
                              && (words.startsWith(ConstraintStarts) || !words.startsWith(RequestVerbs));
        prompt.isRequest = !prompt.isQuestion && !prompt.isConstraint && words.startsWith(RequestVerbs);
        prompt.picks = !prompt.isQuestion && words.startsWith(Picks);
        prompt.resumes = words.startsWith(Resumptions);
        prompt.refersBack |= hasEarlyPronoun(words);
        prompt.changesSubject |= isAside && !prompt.isConstraint && !prompt.isRequest;
        return;
    }
}

} // namespace

QSet<QString> subjectOf(const QString &text)
{
    static const QSet<QStringView> generic = [] {
        const QList<QStringView> words = GenericWords.split(u'|') + RequestVerbs.split(u'|');
        return QSet<QStringView>(words.cbegin(), words.cend());
    }();
    QSet<QString> stems;
    forEachTerm(shortened(text, SubjectReadLength), [&stems](const Term &term) {
        if (term.text.size() < 2 || generic.contains(term.text))
            return;
        if (term.type == Term::Type::Pair)
            stems.insert(term.text.toString());
        else if (term.isInVocabulary() && !english::isStopWord(term.text))
            stems.insert(english::stem(term.text));
    });
    return stems;
}

UserPrompt UserPrompt::read(const QString &prompt)
{
    const QString prose = kept::prose(prompt);
    const QStringList sentences = sentencesOf(prose);
    UserPrompt read{.text = oneLine(prose, kept::GoalLength)};
    read.subject = subjectOf(read.text);
    readOpening(read, sentences);
    for (const QString &sentence : sentences) {
        if (asks(sentence))
            continue;
        Words words(sentence);
        const bool decides = isLabelledDecision(sentence) || (words.contains(Decisions) && !words.contains(Doubts));
        if (decides && read.decision.isEmpty() && !subjectOf(sentence).isEmpty())
            read.decision = oneLine(sentence, kept::RemarkLength);
        else if (!words.withoutFillers().startsWith(Resumptions) && constrains(words))
            read.constraints.append(oneLine(sentence, kept::RemarkLength));
    }
    read.isConstraint &= !read.resumes;
    read.isQuestion &= read.decision.isEmpty();
    return read;
}

QString statedDecisionIn(const QString &answer, bool answersQuestion)
{
    // Most answers have none of these, and are spared the rest.
    const auto has = [&answer](QStringView part) { return answer.contains(part, Qt::CaseInsensitive); };
    if (!has(u"deci") && !has(u"settled") && !has(u"agreed") && !has(u"go with") && !has(u"going with"))
        return {};
    for (const QString &sentence : sentencesOf(answer)) {
        const Words words(sentence);
        const bool reports = !answersQuestion && words.contains(ReportedDecisions) && !words.contains(Doubts);
        if (!sentence.endsWith(u'?') && (reports || isLabelledDecision(sentence)))
            return oneLine(sentence, kept::RemarkLength);
    }
    return {};
}

QString recommendationIn(const QString &answer)
{
    for (const QString &sentence : sentencesOf(answer)) {
        if (Words(sentence).contains(Recommendations))
            return oneLine(sentence, kept::RemarkLength);
    }
    return {};
}

} // namespace daybook
