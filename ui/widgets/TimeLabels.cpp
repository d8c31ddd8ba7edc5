#include "ui/widgets/TimeLabels.h"

#include "core/base/Text.h"

#include <QLocale>

namespace daybook::timelabels {
namespace {

std::optional<QString> nearDay(QDate date, const Clock &clock)
{
    const qint64 age = date.daysTo(clock.today());
    if (age == 0 || age == 1)
        return age == 0 ? tr("Today") : tr("Yesterday");
    return {};
}

} // namespace

QString timeOfDay(Instant time, const Clock &clock)
{
    const QLocale locale;
    const bool usesTwelveHours = locale.timeFormat(QLocale::ShortFormat).contains(u"ap"_s, Qt::CaseInsensitive);
    return locale.toString(clock.local(time).time(), usesTwelveHours ? tr("h:mm AP") : u"HH:mm"_s);
}

QString day(QDate date, const Clock &clock)
{
    return nearDay(date, clock)
        .value_or(QLocale().toString(date, date.year() == clock.today().year() ? tr("dddd, d MMMM")
                                                                               : tr("dddd, d MMMM yyyy")));
}

QString shortDate(QDate date, const Clock &clock)
{
    return QLocale().toString(date, date.year() == clock.today().year() ? tr("d MMM") : tr("d MMM yyyy"));
}

QString dayAndTime(Instant time, const Clock &clock)
{
    const QDate date = clock.local(time).date();
    return nearDay(date, clock).value_or(shortDate(date, clock)) + u' ' + timeOfDay(time, clock);
}

QString ago(Instant time, const Clock &clock)
{
    const auto age = clock.now() - time;
    if (age < -1min || age >= std::chrono::days(31))
        return shortDate(clock.local(time).date(), clock);
    if (age < 1min)
        return tr("just now");
    if (age < 1h)
        return tr("%1 ago").arg(counted(age / 1min, tr("%1 minute"), tr("%1 minutes")));
    if (age < 24h)
        return tr("%1 ago").arg(counted(age / 1h, tr("%1 hour"), tr("%1 hours")));
    return tr("%1 ago").arg(counted(age / 24h, tr("%1 day"), tr("%1 days")));
}

} // namespace daybook::timelabels
