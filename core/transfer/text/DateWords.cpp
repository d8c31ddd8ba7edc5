#include "core/transfer/text/DateWords.h"

#include "core/base/Folding.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace daybook::transfer {
namespace {

class DateVocabulary
{
public:
    DateVocabulary()
    {
        // The first language to have a word keeps it, so that it reads the same on every machine.
        for (const QLocale::Language language :
             {QLocale::C,         QLocale::German,  QLocale::French,   QLocale::Spanish, QLocale::Portuguese,
              QLocale::Italian,   QLocale::Dutch,   QLocale::Swedish,  QLocale::Danish,  QLocale::NorwegianBokmal,
              QLocale::Finnish,   QLocale::Polish,  QLocale::Czech,    QLocale::Slovak,  QLocale::Hungarian,
              QLocale::Romanian,  QLocale::Catalan, QLocale::Turkish,  QLocale::Greek,   QLocale::Russian,
              QLocale::Ukrainian, QLocale::Chinese, QLocale::Japanese, QLocale::Korean})
            learn(QLocale(language));
        learn(QLocale(QLocale::German, QLocale::Austria));
        learn(QLocale::system());
        m_words[u"mrz"_s].month = 3; // As Windows and Excel spell März.
        // As in "3rd of April at", which no locale's format has.
        for (const QString &word :
             u"st nd rd th of at er o ° a as las la um uhr den am le el del alle ore om kl klo godz в 号 號"_s.split(
                 u' '))
            m_words[folded(word)].isFiller = true;
    }

    DateWord meaningOf(const QString &word) const
    {
        const QString key = folded(word);
        if (const auto found = m_words.constFind(key); found != m_words.cend())
            return *found;
        // No space stands between 日 and the weekday.
        return {.isFiller = word.startsWith(u'日') && m_words.value(key.mid(1)).isFiller};
    }

private:
    /// A name, and each start of it that has three letters or more.
    static QStringList abbreviations(const QString &name)
    {
        const QString whole = folded(name).remove(u'.');
        QStringList starts{whole};
        for (qsizetype length = 3; length < whole.size(); ++length)
            starts << whole.left(length);
        return starts;
    }

    void learn(const QLocale &locale)
    {
        QHash<QString, int> months; // Zero for a start that two of them share.
        for (int month = 1; month <= 12; ++month) {
            for (const QString &name : {locale.monthName(month), locale.standaloneMonthName(month),
                                        locale.monthName(month, QLocale::ShortFormat)}) {
                for (const QString &start : abbreviations(name))
                    months.insert(start, months.value(start, month) == month ? month : 0);
            }
        }
        for (auto each = months.cbegin(); each != months.cend(); ++each) {
            if (int &month = m_words[each.key()].month; month == 0)
                month = each.value();
        }

        static const QRegularExpression literal(uR"((?<=')\p{L}+(?=\.?')|[^\P{L}a-zA-Z]+)"_s);
        QStringList fillers;
        for (const QRegularExpressionMatch &match : literal.globalMatch(locale.dateFormat(QLocale::LongFormat)))
            fillers << folded(match.captured());
        for (int day = 1; day <= 7; ++day) {
            for (const QString &part :
                 locale.dayName(day).split(u'-') + QStringList(locale.dayName(day, QLocale::ShortFormat)))
                fillers += abbreviations(part);
        }
        for (const QString &filler : std::as_const(fillers))
            m_words[filler].isFiller = true;
    }

    QHash<QString, DateWord> m_words;
};

/// Only those that name one zone. CST does in brackets, where it comes from a browser.
QString withZoneAsOffset(QString date)
{
    static const QHash<QString, QString> offsets = [] {
        QHash<QString, QString> all;
        for (const QString &zone :
             u"HST-10 AKST-9 AKDT-8 PST-8 PDT-7 MST-7 MDT-6 (CST)-6 CDT-5 EST-5 EDT-4 WET+0 WEST+1 "
             u"BST+1 CET+1 MEZ+1 CEST+2 MESZ+2 EET+2 EEST+3 MSK+3 HKT+8 SGT+8 AWST+8 JST+9 KST+9 "
             u"AEST+10 AEDT+11 NZST+12 NZDT+13"_s.split(u' ')) {
            const qsizetype sign = std::max(zone.indexOf(u'+'), zone.indexOf(u'-'));
            all.insert(zone.left(sign), zone.sliced(sign));
        }
        return all;
    }();
    static const QRegularExpression zone(uR"(\(?\b([A-Z]{3,4})\b\)?$)"_s);
    const QRegularExpressionMatch match = zone.match(date);
    const QString offset = offsets.value(match.captured(1), offsets.value(match.captured()));
    return offset.isEmpty() ? date : date.replace(match.capturedStart(), match.capturedLength(), u"GMT"_s + offset);
}

/// Notion writes the zone of `A → B` once, at either end.
QString startOfPeriod(const QString &date)
{
    static const QRegularExpression arrow(uR"( ?(?:→|->) ?.*?( \([^()]*\))?$)"_s);
    const QRegularExpressionMatch match = arrow.match(date);
    if (!match.hasMatch())
        return date;
    const QString start = date.left(match.capturedStart());
    return start.endsWith(u')') || !start.contains(u':') ? start : start + match.captured(1);
}

QString withEraAsYear(QString date)
{
    static const QRegularExpression era(uR"((令和|平成|昭和) ?(\d\d?|元)(?=年))"_s);
    const QRegularExpressionMatch match = era.match(date);
    if (!match.hasMatch())
        return date;
    const int before = match.captured(1) == u"令和" ? 2018 : match.captured(1) == u"平成" ? 1988 : 1925;
    return date.replace(match.captured(), QString::number(before + std::max(1, match.captured(2).toInt())));
}

QString withEastAsianTimeAsPlain(QString date)
{
    static const QRegularExpression time(
        uR"((?:(上午|早上|凌晨|清晨|午前|오전)|(下午|晚上|傍晚|午後|오후)|(中午))? ?(?<![\d:])(\d\d?))"
        uR"((?::(\d\d)(?::(\d\d))?| ?[時时点點시] ?(?:(\d\d?) ?[分분]?(?: ?(\d\d?) ?[秒초])?|(半))?))"_s);
    const QRegularExpressionMatch match = time.match(date);
    if (!match.hasMatch() || (match.hasCaptured(5) && match.captured().trimmed().front().isDigit()))
        return date;
    int hour = match.captured(4).toInt();
    if (match.hasCaptured(1))
        hour %= 12;
    else if (hour < (match.hasCaptured(2) ? 12 : match.hasCaptured(3) ? 3 : 0))
        hour += 12;
    const auto part = [&](int group) {
        return QString(match.captured(group) + match.captured(group + 2)).rightJustified(2, u'0');
    };
    return date.replace(match.capturedStart(), match.capturedLength(),
                        u" %1:%2:%3"_s.arg(QString::number(hour), match.hasCaptured(9) ? u"30"_s : part(5), part(6)));
}

} // namespace

DateWord dateWord(const QString &word)
{
    static const DateVocabulary vocabulary;
    return vocabulary.meaningOf(word);
}

QString withPlainTime(QString date)
{
    static const QRegularExpression french(uR"((?<![\d:])(\d\d?) ?h ?(\d\d)\b)"_s);
    static const QRegularExpression dotted(uR"((\d{4}\D{0,6} \d\d?)\.(\d\d)(?:\.(\d\d))?(?![\d.]))"_s);
    static const QRegularExpression noSeconds(uR"((:\d\d):(?!\d))"_s);
    date = withZoneAsOffset(startOfPeriod(date.replace(u'−', u'-')));
    if (std::ranges::any_of(std::as_const(date), [](QChar unit) { return unit.unicode() >= 0x3000; }))
        date = withEastAsianTimeAsPlain(withEraAsYear(date));
    if (!date.contains(u':'))
        date.replace(french, uR"(\1:\2)"_s).replace(dotted, uR"(\1:\2:\3)"_s).replace(noSeconds, uR"(\1)"_s);
    return date;
}

} // namespace daybook::transfer
