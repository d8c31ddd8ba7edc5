#include "core/time/EastAsianTime.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace daybook::timewords {
namespace {

/// Spellings with `|` between them, and what they mean. In that, `%` is the number before it, and a word after `<`
/// goes in front of the whole expression.
using Gloss = std::pair<QStringView, QStringView>;

constexpr auto Glosses = std::to_array<Gloss>({
    {u"今天|今日|本日|きょう", u"today"},
    {u"昨天|昨日|きのう", u"yesterday"},
    {u"前天|一昨日|おととい", u"2 days ago"},
    {u"大前天", u"3 days ago"},
    {u"明天|明日", u"tomorrow"},
    {u"今早|今朝", u"today morning"},
    {u"今晚|今夜|今晩", u"tonight"},
    {u"昨晚|昨夜|昨晩", u"last night"},
    {u"早上|上午|早晨|午前中|午前|朝", u"morning"},
    {u"下午|午後", u"afternoon"},
    {u"晚上|傍晚|夕方|夜|晩", u"evening"},
    {u"上上周|上上週|上上个星期|先々週", u"2 weeks ago"},
    {u"上上月|上上个月|上上個月|先々月", u"2 months ago"},
    {u"前年|一昨年", u"2 years ago"},
    {u"上半年", u"h1"},
    {u"下半年", u"h2"},
    {u"半年", u"6 months"},
    {u"上个|上個|上一个|上一|上|先|去|昨", u"last"},
    {u"这个|這個|这|這|本|今", u"this"},
    {u"下个|下個|下|来", u"next"},
    {u"最近|过去|過去|直近|近|ここ", u"past"},
    {u"几天|幾天|数日|数日間", u"few days"},
    {u"周末|週末", u"weekend"},
    {u"周|週|星期|礼拜|禮拜", u"week"},
    {u"月", u"month"},
    {u"季度|四半期", u"quarter"},
    {u"年", u"year"},
    {u"月曜日|月曜", u"monday"},
    {u"火曜日|火曜", u"tuesday"},
    {u"水曜日|水曜", u"wednesday"},
    {u"木曜日|木曜", u"thursday"},
    {u"金曜日|金曜", u"friday"},
    {u"土曜日|土曜", u"saturday"},
    {u"日曜日|日曜", u"sunday"},
    {u"初|上旬", u"<early"},
    {u"中旬", u"<mid"},
    {u"底|末|下旬", u"<late"},
    {u"以来|以來|以降|至今|起|から", u"<since"},
    {u"以后|之后|以後|之後", u"<after"},
    {u"以前|之前|前", u"<before"},
    {u"まで", u"<until"},
    {u"以内|之内|内", u"<past"},
    {u"到|至", u"to"},
    {u"现在|現在", u"now"},
    {u"全部|所有时间|全期間", u"always"},
    {u"的|の|第|从|從|自从|自", u""},
});

/// What may follow a number.
constexpr auto Counters = std::to_array<Gloss>({
    {u"年|年間", u"% years"},
    {u"个月|個月|ヶ月|か月|カ月|ヵ月|ケ月|ヶ月間|か月間", u"% months"},
    {u"月|月份", u"%月"},
    {u"周|週|週間|星期|个星期|個星期|个礼拜", u"% weeks"},
    {u"天|日間", u"% days"},
    {u"日|号|號", u"%th"},
    {u"小时|个小时|小時|時間", u"% hours"},
    {u"分钟|分鐘|分|分間", u"% minutes"},
    {u"季度|四半期", u"q%"},
    {u"点|點|時", u"%:00"},
});

constexpr std::array<QStringView, 7> EnglishWeekdays{u"monday", u"tuesday",  u"wednesday", u"thursday",
                                                     u"friday", u"saturday", u"sunday"};

class EastAsianReader
{
public:
    explicit EastAsianReader(QStringView text) : m_rest(text) {}

    QStringList read()
    {
        while (!m_rest.isEmpty()) {
            if (!readWeekday() && !readNumber() && !readWord())
                return {};
        }
        return m_words == QStringList{u"past"_s} ? QStringList{u"recently"_s} : m_words;
    }

private:
    /// Takes the longest spelling that the text starts with.
    template <size_t Count>
    std::optional<QString> take(const std::array<Gloss, Count> &glosses)
    {
        std::optional<QString> meaning;
        qsizetype longest = 0;
        for (const auto &[spellings, english] : glosses) {
            for (const QStringView spelling : spellings.tokenize(u'|')) {
                if (spelling.size() > longest && m_rest.startsWith(spelling)) {
                    longest = spelling.size();
                    meaning = english.toString();
                }
            }
        }
        m_rest = m_rest.sliced(longest);
        return meaning;
    }

    QString last() const { return m_words.isEmpty() ? QString() : m_words.last(); }
    bool followsShift() const { return last() == u"last" || last() == u"this" || last() == u"next"; }

    /// The 五 of 周五 or 星期五. After 上, the day is one of that week.
    bool readWeekday()
    {
        const qsizetype day = std::min<qsizetype>(QStringView(u"一二三四五六日天").indexOf(m_rest.front()), 6);
        if (day < 0 || (last() != u"week" && !m_words.join(u' ').endsWith(u"weeks ago")))
            return false;
        if (last() == u"week" && m_words.takeLast() == u"week" && followsShift())
            m_words << u"week"_s;
        m_words << EnglishWeekdays.at(size_t(day)).toString();
        m_rest = m_rest.sliced(1);
        return true;
    }

    /// In digits, or as in 二十三 and 二〇二四. Nothing if there is none.
    std::optional<int> takeNumber()
    {
        constexpr qsizetype MostDigits = 4;
        int tens = 0;
        int value = 0;
        qsizetype count = 0;
        for (; count < std::min(m_rest.size(), MostDigits); ++count) {
            const qsizetype place = QStringView(u"0123456789〇一二三四五六七八九零 两").indexOf(m_rest[count]);
            if (m_rest[count] == u'十')
                tens = 10 * std::max(1, std::exchange(value, 0));
            else if (place >= 0)
                value = value * 10 + int(place % 10);
            else
                break;
        }
        m_rest = m_rest.sliced(count);
        return count > 0 ? std::optional(tens + value) : std::nullopt;
    }

    bool readNumber()
    {
        const QStringView before = m_rest;
        std::optional<int> number = takeNumber();
        std::optional<QString> counter = number ? take(Counters) : std::nullopt;
        if (!number || !counter) {
            m_rest = before;
            return false;
        }
        // 日 counts days, unless it is a day of a month.
        if (counter == u"%th" && !last().endsWith(u'月')
            && (last() == u"past" || m_rest.startsWith(u'前') || m_rest.startsWith(u"以内")))
            counter = u"% days"_s;
        else if (counter == u"% years" && *number >= 1000)
            counter = u"%"_s;
        if (counter == u"%:00" && (last() == u"morning" || last() == u"afternoon" || last() == u"evening"))
            number = *number % 12 + (m_words.takeLast() == u"morning" ? 0 : 12);
        m_words += counter->replace(u'%', QString::number(*number)).split(u' ');
        return true;
    }

    bool readWord()
    {
        const std::optional<QString> meaning = take(Glosses);
        if (!meaning)
            return false;
        const qsizetype end = m_words.lastIndexOf(u"to"_s) + 1;
        if (meaning == u"<before" && last().endsWith(u's'))
            m_words << u"ago"_s;
        else if (meaning == u"<since" && !m_rest.isEmpty())
            m_words << u"to"_s;
        else if (meaning == u"weekend" && followsShift())
            m_words << u"week"_s << *meaning;
        else if (!meaning->startsWith(u'<'))
            m_words += meaning->split(u' ', Qt::SkipEmptyParts);
        else if ((meaning != u"<until" || end == 0) && m_words.value(end) != meaning->sliced(1))
            m_words.insert(end, meaning->sliced(1));
        return true;
    }

    QStringView m_rest;
    QStringList m_words;
};

} // namespace

bool isEastAsian(const QString &word)
{
    return std::ranges::any_of(word, [](QChar unit) {
        return unit.unicode() >= 0x3000
               && (unit.script() == QChar::Script_Han || unit.script() == QChar::Script_Hiragana);
    });
}

QStringList eastAsianTimeInEnglish(const QString &text)
{
    return EastAsianReader(text).read();
}

} // namespace daybook::timewords
