#include "ui/statistics/Series.h"

#include "core/base/Text.h"

#include <QLocale>

namespace daybook::series {
namespace {

constexpr qsizetype MostRanked = 8;
constexpr qsizetype RankedNameLength = 120;

QDate startOf(Period period, QDate date)
{
    switch (period) {
    case Period::Day:
        return date;
    case Period::Week:
        return date.addDays(Qt::Monday - date.dayOfWeek());
    case Period::Month:
        return {date.year(), date.month(), 1};
    case Period::Year:
        break;
    }
    return {date.year(), 1, 1};
}

QDate stepped(Period period, QDate start, int steps)
{
    if (period == Period::Day || period == Period::Week)
        return start.addDays(period == Period::Day ? steps : qint64{7} * steps);
    return period == Period::Month ? start.addMonths(steps) : start.addYears(steps);
}

int periodsShown(Period period, const PerDay &perDay, QDate today)
{
    const int years = perDay.isEmpty() ? 0 : today.year() - perDay.firstKey().year();
    const int months = perDay.isEmpty() ? 0 : 12 * years + today.month() - perDay.firstKey().month();
    switch (period) {
    case Period::Day:
        return 30;
    case Period::Week:
        return 26;
    case Period::Month:
        return std::clamp(months + 1, 12, 36);
    case Period::Year:
        break;
    }
    return std::clamp(years + 1, 5, 50);
}

Mark markOfPeriod(const PerDay &perDay, Period period, QDate start, const Clock &clock)
{
    const QLocale locale;
    const QDate last = stepped(period, start, 1).addDays(-1);
    Mark mark{.count = sum(perDay, start, last), .filter = {.range = clock.days(start, last)}};
    mark.label = locale.toString(start, tr("d MMM"));
    switch (period) {
    case Period::Day:
        mark.name = locale.toString(start, tr("dddd, d MMMM yyyy"));
        break;
    case Period::Week:
        mark.name = tr("Week of %1").arg(locale.toString(start, tr("d MMMM yyyy")));
        break;
    case Period::Month:
        mark.name = locale.toString(start, tr("MMMM yyyy"));
        mark.label = locale.toString(start, tr("MMM yyyy"));
        break;
    case Period::Year:
        mark.name = mark.label = QString::number(start.year());
        break;
    }
    return mark;
}

} // namespace

qint64 sum(const PerDay &perDay, QDate first, QDate last)
{
    return std::accumulate(perDay.lowerBound(first), perDay.upperBound(last), qint64{0});
}

qint64 currentStreak(const PerDay &perDay, QDate today)
{
    qint64 length = 0;
    for (QDate day = perDay.contains(today) ? today : today.addDays(-1); perDay.contains(day); day = day.addDays(-1))
        ++length;
    return length;
}

qint64 longestStreak(const PerDay &perDay)
{
    qint64 longest = 0;
    qint64 length = 0;
    QDate previous;
    for (auto day = perDay.keyBegin(); day != perDay.keyEnd(); previous = *day++) {
        length = previous.daysTo(*day) == 1 ? length + 1 : 1;
        longest = std::max(longest, length);
    }
    return longest;
}

QList<Mark> days(const PerDay &perDay, QDate first, QDate last, const Clock &clock)
{
    QList<Mark> marks;
    for (QDate day = first; day <= last; day = day.addDays(1)) {
        marks.append(markOfPeriod(perDay, Period::Day, day, clock));
        marks.last().label =
            day.day() == 1 ? QLocale().standaloneMonthName(day.month(), QLocale::ShortFormat) : QString();
    }
    return marks;
}

QList<Mark> periods(const PerDay &perDay, Period period, const Clock &clock)
{
    const QDate present = startOf(period, clock.today());
    QList<Mark> marks;
    for (int back = periodsShown(period, perDay, clock.today()) - 1; back >= 0; --back)
        marks.append(markOfPeriod(perDay, period, stepped(period, present, -back), clock));
    return marks;
}

QList<Mark> projects(const Totals &totals)
{
    QList<Mark> marks;
    qint64 without = totals.entries;
    for (const auto &[project, count] : totals.projects) {
        without -= count;
        if (marks.size() < MostRanked) {
            const QString name = oneLine(project, RankedNameLength);
            marks.append({name, name, count, {.project = project}});
        }
    }
    if (without > 0 && !marks.isEmpty())
        marks.append({tr("No project"), tr("No project"), without, {.project = QString()}});
    std::ranges::stable_sort(marks, std::greater(), &Mark::count);
    return marks.mid(0, MostRanked);
}

QList<Mark> tags(const Totals &totals)
{
    QList<Mark> marks;
    for (const auto &[tag, count] : totals.tags.mid(0, MostRanked)) {
        const QString name = u'#' + oneLine(tag, RankedNameLength);
        marks.append({name, name, count, {.tags = {tag}}});
    }
    return marks;
}

} // namespace daybook::series
