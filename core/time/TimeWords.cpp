#include "core/time/TimeWords.h"

#include "core/time/EastAsianTime.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <array>

namespace daybook::timewords {
namespace {

/// `|` stands between the words of one value, and `,` before those of the next. `?` marks a word.
struct Vocabulary
{
    Type type;
    int firstValue;
    QStringView words;
};

constexpr auto Vocabularies = std::to_array<Vocabulary>({
    {Type::Month, 1,
     u"january|?jan,february|?feb,?march|?mar,april|?apr,?may,june|?jun,july|?jul,?august|?aug,september|?sep|?sept,"
     u"october|?oct,november|?nov,december|?dec"},
    {Type::Month, 1, u"1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月"},
    {Type::Weekday, 1,
     u"monday|mon,tuesday|tue|tues,wednesday|wed|weds,thursday|thu|thur|thurs,friday|fri,saturday|sat,sunday|sun"},
    {Type::Unit, 0,
     u"minute|min|?minutes|?mins,hour|hr|?hours|?hrs,day|?days,week|wk|?weeks|?wks,fortnight|?fortnights,month|?months,"
     u"quarter|?quarters,half,year|yr|?years|?yrs"},
    {Type::Amount, 1,
     u"one|a|an,two|a couple of|a couple|couple of|couple,three,four,five,six,seven,eight,nine,ten,eleven,twelve,"
     u"thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty"},
    {Type::Amount, 30, u"thirty"},
    {Type::Amount, 60, u"sixty"},
    {Type::Amount, 90, u"ninety"},
    {Type::Few, 3, u"few|a few|several"},
    {Type::Ordinal, 1, u"?first,?second,?third,?fourth,?fifth,?sixth,?seventh,?eighth,?ninth,?tenth"},
    {Type::Quarter, 1, u"q1,q2,q3,q4"},
    {Type::Half, 1, u"h1,h2"},
    {Type::Weekend, 0, u"weekend"},
    {Type::Time, 0, u"midnight"},
    {Type::Time, 12 * 60, u"noon|midday"},
    {Type::Meridiem, 0, u"am|a.m,pm|p.m"},
    {Type::DayPart, 0, u"morning,afternoon,evening,night"},
    {Type::Day, -1, u"yesterday,today,?tomorrow"},
    {Type::Now, 0, u"now|right now|date|present"},
    {Type::Shift, -1, u"last|previous|prior|prev|this past,this|current,?next"},
    {Type::Past, 0, u"past|recent"},
    {Type::Ago, 0, u"ago|?back"},
    {Type::Portion, 0, u"early|beginning of|start of,mid|middle of,late|end of"},
    {Type::The, 0, u"the"},
    {Type::In, 0, u"in|during|?on"},
    {Type::For, 0, u"for|over|of|at|within|throughout"},
    {Type::From, 0, u"from"},
    {Type::Filler, 0, u"so far|earlier"},
    {Type::Always, 0, u"all time|all-time|alltime|any time|anytime|all|always|ever|everything|forever"},
    {Type::Since, 0, u"since|ever since|starting|starting from"},
    {Type::Onwards, 0, u"onwards|onward"},
    {Type::After, 0, u"after|later than|newer than"},
    {Type::Before, 0, u"before|prior to|earlier than|older than"},
    {Type::Until, 0, u"until|till|til|through|thru|up to|up until"},
    {Type::To, 0, u"to"},
    {Type::Dots, 0, u".."},
    {Type::Dash, 0, u"-"},
    {Type::Between, 0, u"between"},
    {Type::And, 0, u"and"},
});

/// Words that stand for others. The `?` keeps one from counting as a time among other words.
constexpr auto Shorthands = std::to_array<std::pair<QStringView, QStringView>>({
    {u"tonight", u"today night"},
    {u"ytd", u"? this year"},
    {u"qtd", u"? this quarter"},
    {u"mtd", u"? this month"},
    {u"year to date", u"this year"},
    {u"quarter to date", u"this quarter"},
    {u"month to date", u"this month"},
    {u"week to date", u"this week"},
    {u"recently", u"? past 2 weeks"},
    {u"lately", u"? past 2 weeks"},
    {u"half an hour", u"30 minutes"},
    {u"half hour", u"30 minutes"},
    {u"half a year", u"6 months"},
    {u"half year", u"6 months"},
});
constexpr qsizetype LongestPhrase = 3;

using TokenList = std::vector<Token>;

class Lexicon
{
public:
    static const Lexicon &get()
    {
        static const Lexicon lexicon;
        return lexicon;
    }

    const TokenList *find(const QString &phrase) const
    {
        const auto found = m_phrases.constFind(phrase);
        return found == m_phrases.cend() ? nullptr : &*found;
    }
    bool isInPhrase(const QString &word) const { return m_phraseWords.contains(word); }

private:
    Lexicon()
    {
        for (const Vocabulary &vocabulary : Vocabularies) {
            int value = vocabulary.firstValue;
            for (const QStringView synonyms : vocabulary.words.tokenize(u',')) {
                for (const QStringView word : synonyms.tokenize(u'|')) {
                    const bool isMarked = word.startsWith(u'?');
                    add(word.sliced(isMarked ? 1 : 0), {{vocabulary.type, value, isMarked}});
                }
                ++value;
            }
        }
        m_phrases.insert(u"?"_s, {{Type::Filler, 0, true}});
        for (const auto &[phrase, meaning] : Shorthands) {
            TokenList tokens;
            for (const QStringView word : meaning.tokenize(u' '))
                tokens.push_back(m_phrases.value(word.toString(), {{Type::Number, word.toInt()}}).front());
            add(phrase, tokens);
        }
    }

    void add(QStringView phrase, const TokenList &tokens)
    {
        m_phrases.insert(phrase.toString(), tokens);
        if (phrase.contains(u' ')) {
            for (const QStringView word : phrase.tokenize(u' '))
                m_phraseWords.insert(word.toString());
        }
    }

    QHash<QString, TokenList> m_phrases;
    QSet<QString> m_phraseWords;
};

qsizetype leadingDigits(QStringView word)
{
    return std::ranges::find_if(word, [](QChar unit) { return unit < u'0' || unit > u'9'; }) - word.begin();
}

/// The value of a word of `least` to `most` digits, or -1.
int digitsOf(QStringView word, qsizetype least, qsizetype most)
{
    return leadingDigits(word) == word.size() && word.size() >= least && word.size() <= most ? word.toInt() : -1;
}

/// `2024-01`, `2024-01-15`, `2024/1/15`, `15.1.2024`, and `15/1/2024` or `1/15/2024` where only one can be meant.
TokenList numericDate(QStringView word)
{
    const QChar separator = word[leadingDigits(word)];
    const QList<QStringView> parts = word.split(separator);
    if (!QStringView(u"-/.").contains(separator) || parts.size() > 3)
        return {};
    const auto small = [&parts](qsizetype index) { return digitsOf(parts[index], 1, 2); };
    const int year = digitsOf(parts.front(), 4, 4);
    const int lastYear = digitsOf(parts.back(), 4, 4);
    QDate date;
    if (year > 0) {
        date = parts.size() == 3 ? QDate(year, small(1), small(2)) : QDate(year, digitsOf(parts[1], 2, 2), 1);
    } else if (lastYear > 0 && parts.size() == 3) {
        const QDate monthFirst(lastYear, small(0), small(1));
        date = QDate(lastYear, small(1), small(0));
        if (separator != u'.' && monthFirst.isValid() && date != monthFirst)
            date = date.isValid() ? QDate() : monthFirst;
    }
    if (!date.isValid())
        return {};
    return {{Type::Date, int(parts.size() == 3 ? Unit::Day : Unit::Month), year < 0 || separator != u'-', date}};
}

/// `14:30`, or `14:30:00`.
TokenList clockTime(QStringView word)
{
    const QList<QStringView> parts = word.split(u':');
    const int hour = digitsOf(parts[0], 1, 2);
    const int minute = digitsOf(parts.value(1), 2, 2);
    if (parts.size() > 3 || !QTime::isValid(hour, minute, parts.size() == 3 ? digitsOf(parts[2], 2, 2) : 0))
        return {};
    return {{Type::Time, hour * 60 + minute}};
}

TokenList tokensOfWord(const QString &word);

TokenList joined(TokenList first, const TokenList &second)
{
    if (first.empty() || second.empty())
        return {};
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

TokenList tokensOfNumber(const QString &word)
{
    const qsizetype digits = leadingDigits(word);
    const QString rest = word.sliced(digits);
    const int value = digitsOf(QStringView(word).first(digits), 1, 4);
    if (value < 0)
        return {};
    if (rest.isEmpty())
        return {{digits == 4 ? Type::Year : Type::Number, value}};
    if (rest == u"st" || rest == u"nd" || rest == u"rd" || rest == u"th")
        return {{Type::Ordinal, value}};
    if (word.endsWith(u"am") || word.endsWith(u"pm"))
        return joined(tokensOfWord(word.chopped(2)), tokensOfWord(word.right(2)));
    if (const qsizetype unit = rest.size() == 1 ? QStringView(u" hdw    y").indexOf(rest.front()) : -1; unit > 0)
        return {{Type::Number, value}, {Type::Unit, int(unit), true}};
    if (rest.startsWith(u':'))
        return clockTime(word);
    if (word.size() > 11 && word[10] == u't' && word.contains(u':'))
        return joined(numericDate(word.first(10)), clockTime(word.sliced(11)));
    return numericDate(word);
}

/// `last-week`, `2025-q3`, `mid-march`, `5-7`.
TokenList tokensOfCompound(const QString &word)
{
    TokenList tokens{{Type::Filler, 0, true}};
    for (const QString &part : QString(word).replace(u'_', u'-').split(u'-')) {
        const TokenList next = tokensOfWord(part);
        if (!next.empty() && (next.front().type == tokens.back().type || tokens.back().type == Type::Meridiem))
            tokens.push_back({Type::Dash});
        tokens = joined(tokens, next);
        if (tokens.empty())
            break;
    }
    // A range of plain numbers continues what stands before it, as in `december 20-23`.
    if (tokens.size() == 4 && tokens[1].type == Type::Number && tokens[3].type == Type::Number)
        tokens.erase(tokens.begin());
    return tokens;
}

TokenList tokensOfWord(const QString &word)
{
    constexpr qsizetype LongestWord = 40;
    if (const TokenList *known = Lexicon::get().find(word))
        return *known;
    if (word.isEmpty() || word.size() > LongestWord)
        return {};
    if (word.endsWith(u'.') && !word.endsWith(u".."))
        return tokensOfWord(word.chopped(1));
    if (isEastAsian(word)) {
        const QStringList english = eastAsianTimeInEnglish(word);
        const auto isKnown = [](const QString &part) { return !isEastAsian(part) || Lexicon::get().find(part); };
        return std::ranges::all_of(english, isKnown) ? tokensOf(english) : TokenList();
    }
    if (const int week = word.startsWith(u'w') ? digitsOf(QStringView(word).sliced(1), 1, 2) : -1; week > 0)
        return {{Type::Unit, int(Unit::Week)}, {Type::Number, week}};
    const TokenList tokens = leadingDigits(word) > 0 ? tokensOfNumber(word) : TokenList();
    return tokens.empty() && (word.contains(u'-') || word.contains(u'_')) ? tokensOfCompound(word) : tokens;
}

/// Makes one Time of `3 pm` and of `3:30 pm`.
void append(TokenList &tokens, const Token &next)
{
    if (next.type == Type::Meridiem && !tokens.empty()) {
        Token &last = tokens.back();
        const int minutes = last.type == Type::Number ? last.value * 60 : last.type == Type::Time ? last.value : 0;
        if (minutes >= 60 && minutes < 13 * 60) {
            last = {Type::Time, minutes % (12 * 60) + next.value * 12 * 60};
            return;
        }
    }
    tokens.push_back(next);
}

} // namespace

QStringList wordsOf(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KC).toLower();
    for (const QChar mark : QStringView(u",?!。"))
        plain.replace(mark, u' ');
    for (const QChar dash : QStringView(u"–—→~〜"))
        plain.replace(dash, u" - "_s);
    QStringList words = plain.replace(u".."_s, u" .. "_s).simplified().split(u' ', Qt::SkipEmptyParts);
    words.removeAll(u"."_s);
    return words;
}

std::vector<Token> tokensOf(const QStringList &words)
{
    TokenList tokens;
    for (qsizetype at = 0, count = 0; at < words.size(); at += count) {
        const TokenList *phrase = nullptr;
        count = Lexicon::get().isInPhrase(words[at]) ? std::min(LongestPhrase, words.size() - at) : 1;
        for (; count > 1; --count) {
            phrase = Lexicon::get().find(words.sliced(at, count).join(u' '));
            if (phrase)
                break;
        }
        const TokenList next = phrase ? *phrase : tokensOfWord(words[at]);
        if (next.empty())
            return {};
        for (const Token &token : next)
            append(tokens, token);
    }
    return tokens;
}

bool mayBeTime(const QString &word)
{
    return Lexicon::get().isInPhrase(word) || !tokensOfWord(word).empty();
}

} // namespace daybook::timewords
