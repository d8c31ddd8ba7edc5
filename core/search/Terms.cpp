#include "core/search/Terms.h"

#include "core/base/Folding.h"
#include "core/base/Names.h"
#include "core/records/FieldText.h"

#include <QVarLengthArray>

namespace daybook {
namespace {

enum class CharacterClass { Separator, Letter, Unspaced, Symbol };

/// Starts the terms that stand for something other than their own text. In text it is a separator.
constexpr QChar Marker = u'§';
/// More parts than this make a hash or an encoding rather than a name.
constexpr qsizetype MostParts = 8;

CharacterClass classOf(char32_t character)
{
    if (character < 0x80) {
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9'))
            return CharacterClass::Letter;
        return character != ' ' && QStringView(u"+#%@$&=<>|~^\\*").contains(QChar(character))
                   ? CharacterClass::Symbol
                   : CharacterClass::Separator;
    }
    if (!QChar::isLetterOrNumber(character) && !QChar::isMark(character))
        return QChar::isSymbol(character) ? CharacterClass::Symbol : CharacterClass::Separator;
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return CharacterClass::Unspaced;
    default:
        return character == U'ー' ? CharacterClass::Unspaced : CharacterClass::Letter;
    }
}

/// Takes a text one character at a time, and reports each term as soon as it is whole.
class TermSplitter
{
public:
    explicit TermSplitter(const std::function<void(const Term &)> &visit) : m_visit(visit) {}

    void split(QStringView text)
    {
        QString letters;
        while (m_end < text.size()) {
            m_start = m_end;
            const char32_t character = takeCharacter(text, m_end);
            if (character >= 'a' && character <= 'z') {
                addLetter(character, Shape::Lower);
                continue;
            }
            letters.resize(0);
            appendFolded(letters, character);
            const Shape shape = QChar::isUpper(character)   ? Shape::Upper
                                : QChar::isDigit(character) ? Shape::Digit
                                                            : Shape::Lower;
            for (qsizetype index = 0; index < letters.size();)
                add(takeCharacter(letters, index), shape);
        }
        m_start = m_end;
        endWord();
    }

private:
    enum class Shape { Lower, Upper, Digit };

    void add(char32_t character, Shape shape)
    {
        const CharacterClass kind = classOf(character);
        if (kind == CharacterClass::Letter) {
            addLetter(character, shape);
            return;
        }
        endWord();
        if (kind == CharacterClass::Unspaced) {
            const qsizetype previous = m_pair.size();
            m_pair += QChar::fromUcs4(character);
            m_visit({Term::Type::Character, QStringView(m_pair).mid(previous), m_start, m_end});
            if (previous > 0)
                m_visit({Term::Type::Pair, m_pair, m_pairStart, m_end});
            m_pair.remove(0, previous);
            m_pairStart = m_start;
            return;
        }
        m_pair.resize(0);
        if (kind == CharacterClass::Symbol)
            m_visit({Term::Type::Symbol, QString(Marker + QString::number(uint(character))), m_start, m_end});
    }

    void addLetter(char32_t character, Shape shape)
    {
        if (m_word.isEmpty()) {
            m_wordStart = m_start;
            m_pair.resize(0);
        } else if (shape != m_shape) {
            // In `HTTPServer` the part starts at the last capital, and in `Server` there is no new part.
            const bool followsCapital = m_shape == Shape::Upper && shape == Shape::Lower;
            const qsizetype cut = m_word.size() - (followsCapital ? m_lastLength : 0);
            if (cut > (m_cuts.isEmpty() ? 0 : m_cuts.back()))
                m_cuts.append(cut);
        }
        m_shape = shape;
        m_lastLength = QChar::requiresSurrogates(character) ? 2 : 1;
        for (const char16_t unit : QChar::fromUcs4(character))
            m_word.append(unit);
    }

    void endWord()
    {
        if (m_word.isEmpty())
            return;
        const QStringView word(m_word.constData(), m_word.size());
        const auto report = [&](Term::Type type, qsizetype from, qsizetype to) {
            from -= word[from].isLowSurrogate() ? 1 : 0;
            to += word[to - 1].isHighSurrogate() ? 1 : 0;
            m_visit({type, word.mid(from, to - from), m_wordStart, m_start});
        };
        for (qsizetype from = 0; from + LongestTerm < word.size(); from += LongestTerm / 2)
            report(Term::Type::Word, from, from + LongestTerm);
        report(Term::Type::Word, std::max<qsizetype>(0, word.size() - LongestTerm), word.size());

        if (!m_cuts.isEmpty() && m_cuts.size() < MostParts && word.size() <= LongestTerm) {
            m_cuts.append(word.size());
            qsizetype from = 0;
            for (const qsizetype to : m_cuts)
                report(Term::Type::Part, std::exchange(from, to), to);
        }
        m_word.clear();
        m_cuts.clear();
    }

    const std::function<void(const Term &)> &m_visit;
    qsizetype m_start = 0; ///< Of the character at hand.
    qsizetype m_end = 0;
    QVarLengthArray<char16_t, LongestTerm> m_word;
    QVarLengthArray<qsizetype, MostParts> m_cuts;
    qsizetype m_wordStart = 0;
    qsizetype m_lastLength = 0;
    Shape m_shape = Shape::Lower;
    QString m_pair;
    qsizetype m_pairStart = 0;
};

/// FNV-1a: short, the same everywhere, and a collision only costs a look at one more record.
QString hashedTerm(QChar kind, QStringView text, int bits = 64)
{
    quint64 hash = 0xcbf29ce484222325;
    for (const QChar unit : text)
        hash = (hash ^ unit.unicode()) * 0x100000001b3;
    if (bits < 64)
        hash = (hash ^ (hash >> 32)) & ((quint64{1} << bits) - 1);
    return QString(Marker) + kind + QString::number(hash, 36);
}

} // namespace

void forEachTerm(QStringView text, const std::function<void(const Term &)> &visit)
{
    TermSplitter(visit).split(text);
}

QStringList identifierParts(QStringView text)
{
    const auto belongs = [](QChar unit) { return unit.isLetterOrNumber() || unit == u'_' || unit == u'-'; };
    if (text.isEmpty() || !text.front().isLetter() || !std::ranges::all_of(text, belongs))
        return {};
    QStringList parts;
    qsizetype wholeWord = -1;
    bool isPlain = true;
    forEachTerm(text, [&](const Term &term) {
        isPlain = isPlain && term.isInVocabulary();
        if (term.type == Term::Type::Part && std::exchange(wholeWord, -1) >= 0)
            parts.removeLast();
        else if (term.type == Term::Type::Word)
            wholeWord = parts.size();
        parts.append(term.text.toString());
    });
    return isPlain && parts.size() > 1 && parts.size() <= MostParts && text.size() <= LongestTerm ? parts
                                                                                                  : QStringList();
}

QString tagTerm(QStringView tag)
{
    return hashedTerm(u't', tagKey(tag));
}

QString projectTerm(const QString &project)
{
    return hashedTerm(u'p', projectKey(project));
}

QString markTerm(const QString &mark)
{
    return hashedTerm(u'm', mark, 40);
}

QString nameTerm(const QString &key)
{
    return hashedTerm(u'n', key, 14);
}

void forEachTermOf(const Content &content, const std::function<void(const Term &)> &visit)
{
    forEachSearchedText(content, [&visit](const QString &text) { forEachTerm(text, visit); });
}

} // namespace daybook
