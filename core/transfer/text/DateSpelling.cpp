#include "core/transfer/text/DateSpelling.h"

#include "core/base/Text.h"
#include "core/time/TimeText.h"
#include "core/transfer/text/DateWords.h"

#include <QRegularExpression>

namespace daybook::transfer {
namespace {

/// As strptime does, 69 to 99 are in the last century.
int fullYear(QStringView digits)
{
    const int year = digits.toInt();
    if (digits.size() == 2)
        return year + (year < 69 ? 2000 : 1900);
    return digits.size() == 4 ? year : 0;
}

std::optional<Instant> numberAsTime(const QString &text, const QTimeZone &zone)
{
    static const QRegularExpression number(uR"(^(\d{5}|\d{10}|\d{13})([.,]\d+)?$)"_s);
    const QRegularExpressionMatch match = number.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const qint64 whole = match.capturedView(1).toLongLong();
    if (match.capturedLength(1) == 13)
        return Instant(std::chrono::milliseconds(whole));
    if (match.capturedLength(1) == 10)
        return Instant(std::chrono::seconds(whole));
    // A spreadsheet's days since 1899-12-30. Only 1970 to 2099 is taken for one.
    if (whole < 25'569 || whole > 73'050)
        return std::nullopt;
    const double fraction = QString(u"0."_s + match.captured(2).mid(1) + u'0').toDouble();
    const QDateTime wall = QDateTime(QDate(1899, 12, 30).addDays(whole), QTime(0, 0), QTimeZone::utc())
                               .addSecs(std::llround(fraction * 86'400));
    return parseIsoTime(wall.toString(u"yyyy-MM-dd HH:mm:ss"_s), zone);
}

/// Cuts the time of day out of `text` and returns it in ISO form, empty if there is none. Nothing if it is no time.
std::optional<QString> takeTimeOfDay(QString &text)
{
    static const QRegularExpression time(
        uR"((?:T|\bat\s+)?(?<![\d:])(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?|(?=\s*[ap]\.?m\b))\s*)"
        uR"((?:([ap])\.?\s?m\b\.?)?\s*\(?(Z\b|UTC|GMT)?\s*(?:([+-])(\d\d?):?(\d\d)?\b)?)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = time.match(text);
    if (!match.hasMatch())
        return QString();
    const auto twoDigits = [&](int group) { return match.captured(group).rightJustified(2, u'0'); };
    int hour = match.capturedView(1).toInt();
    if (match.hasCaptured(5)) {
        if (hour > 12)
            return std::nullopt;
        hour = hour % 12 + (match.captured(5).toLower() == u"p" ? 12 : 0);
    }
    QString iso = u"T%1:%2:%3"_s.arg(QString::number(hour).rightJustified(2, u'0'), twoDigits(2), twoDigits(3));
    if (match.hasCaptured(4))
        iso += u'.' + match.captured(4).left(6);
    if (match.hasCaptured(7))
        iso += match.captured(7) + twoDigits(8) + u':' + twoDigits(9);
    else if (match.hasCaptured(6))
        iso += u'Z';
    text.replace(match.capturedStart(), match.capturedLength(), u' ');
    return iso;
}

struct DayParts
{
    QStringList numbers;
    int namedMonth = 0;
};

std::optional<DayParts> splitDay(const QString &text)
{
    static const QRegularExpression token(uR"([0-9]+|[^0-9\s,./()@-]+)"_s);
    DayParts parts;
    bool mayBeNoMonth = true; // In "mar. 9 janv. 2024" the first word is a Tuesday.
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QString word = match.captured();
        if (word.front() >= u'0' && word.front() <= u'9') {
            parts.numbers << word;
        } else if (const DateWord meaning = dateWord(word); meaning.month > 0 && mayBeNoMonth) {
            parts.namedMonth = meaning.month;
            mayBeNoMonth = meaning.isFiller && parts.numbers.isEmpty();
        } else if (!meaning.isFiller) {
            return std::nullopt;
        }
    }
    return parts;
}

QDate readDay(const QString &text, std::optional<DateOrder> order, SpelledDate &spelled)
{
    const std::optional<DayParts> parts = splitDay(text);
    if (!parts)
        return {};
    const QStringList &numbers = parts->numbers;
    if (parts->namedMonth > 0) {
        if (numbers.size() != 2)
            return {};
        const int yearAt = numbers[0].size() == 4 ? 0 : 1;
        return {fullYear(numbers[yearAt]), parts->namedMonth, numbers[1 - yearAt].toInt()};
    }
    if (numbers.size() == 1)
        return QDate::fromString(numbers[0].size() == 8 ? numbers[0] : QString(), u"yyyyMMdd");
    if (numbers.size() != 3)
        return {};
    if (numbers[0].size() == 4 || text.contains(u'年') || text.contains(u'년'))
        return {fullYear(numbers[0]), numbers[1].toInt(), numbers[2].toInt()};

    const QDate dayFirst(fullYear(numbers[2]), numbers[1].toInt(), numbers[0].toInt());
    const QDate monthFirst(fullYear(numbers[2]), numbers[0].toInt(), numbers[1].toInt());
    if (dayFirst == monthFirst)
        return dayFirst;
    if (dayFirst.isValid() != monthFirst.isValid()) {
        spelled.shownOrder = dayFirst.isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst;
        return dayFirst.isValid() ? dayFirst : monthFirst;
    }
    // Where dates are written with dots, the day comes first.
    if (!order && text.contains(numbers[0] + u'.'))
        order = DateOrder::DayFirst;
    spelled.isUnclear = !order;
    if (!order)
        return {};
    return order == DateOrder::DayFirst ? dayFirst : monthFirst;
}

} // namespace

SpelledDate readDate(const QString &text, const QTimeZone &zone, std::optional<DateOrder> order)
{
    constexpr qsizetype Longest = 120;
    if (const std::optional<Instant> time = parseIsoTime(text, zone))
        return {time};
    if (text.size() > Longest)
        return {};
    // This also turns full-width digits and no-break spaces into plain ones.
    QString rest = text.normalized(QString::NormalizationForm_KC).simplified();
    if (const std::optional<Instant> time = numberAsTime(rest, zone))
        return {time};
    static const QRegularExpression compact(uR"(^(\d{8})[T ]?(\d\d)(\d\d)(\d\d))"_s);
    rest = withPlainTime(rest.replace(compact, uR"(\1 \2:\3:\4)"_s));

    SpelledDate spelled;
    if (const std::optional<QString> timeOfDay = takeTimeOfDay(rest)) {
        if (const QDate day = readDay(rest, order, spelled); day.isValid())
            spelled.time = parseIsoTime(QString(day.toString(Qt::ISODate) + *timeOfDay), zone);
    }
    return spelled;
}

void DateOrderSurvey::add(const SpelledDate &date)
{
    m_showsDayFirst |= date.shownOrder == DateOrder::DayFirst;
    m_showsMonthFirst |= date.shownOrder == DateOrder::MonthFirst;
}

void DateOrderSurvey::add(const QString &date, qint64 line)
{
    static const QTimeZone utc = QTimeZone::utc();
    const SpelledDate spelled = readDate(date, utc);
    add(spelled);
    if (spelled.isUnclear && m_unclear.isEmpty()) {
        m_unclear = date;
        m_unclearLine = line;
    }
}

std::optional<DateOrder> DateOrderSurvey::orderOr(std::optional<DateOrder> given) const
{
    if (m_showsDayFirst == m_showsMonthFirst)
        return given;
    return m_showsDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

Result<std::optional<DateOrder>> DateOrderSurvey::settle(const ImportOptions &options) const
{
    if (const std::optional<DateOrder> order = orderOr(options.dateOrder); order || m_unclear.isEmpty())
        return order;
    if (options.onUnclearDate)
        options.onUnclearDate(m_unclear);
    return Error{ErrorCode::Invalid,
                 tr("The file does not show whether the day or the month comes first in \"%1\" on line %2.")
                     .arg(m_unclear, QString::number(m_unclearLine))};
}

QString whyNoDate(const QString &text)
{
    if (text.trimmed().isEmpty())
        return tr("It has no date.");
    return (readDate(text, QTimeZone::utc()).isUnclear
                ? tr("\"%1\" can be read day first or month first. Write it as 2025-04-03.")
                : tr("\"%1\" is not a date such as 2025-04-03 14:30."))
        .arg(oneLine(text, 60));
}

} // namespace daybook::transfer
