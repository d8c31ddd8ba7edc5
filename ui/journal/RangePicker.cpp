#include "ui/journal/RangePicker.h"

#include "core/time/TimeExpression.h"
#include "ui/widgets/Calendar.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TimeLabels.h"

namespace daybook {
namespace {

/// An open side gives a null date.
std::pair<QDate, QDate> firstAndLastDay(const TimeRange &range, const Clock &clock)
{
    return {range.start == Instant::min() ? QDate() : clock.local(range.start).date(),
            range.end == Instant::max() ? QDate() : clock.local(range.end - 1s).date()};
}

} // namespace

RangePicker::RangePicker(const Clock &clock, const TimeRange &current, QWidget *parent) : QWidget(parent)
{
    auto *named = controls::column(nullptr, 0, 2);
    const auto offer = [&](const QString &text, const char *expression) {
        QPushButton *button = controls::button(text, expression, controls::Emphasis::Quiet);
        named->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &clock, expression] {
            emit picked(parseTimeExpression(QString::fromLatin1(expression), clock).value_or(TimeRange()), true);
        });
    };
    offer(tr("Today"), "today");
    offer(tr("This week"), "this week");
    offer(tr("Last week"), "last week");
    offer(tr("This month"), "this month");
    offer(tr("Last month"), "last month");
    offer(tr("This year"), "this year");
    offer(tr("Any time"), "");
    named->addStretch();

    auto *calendar = new Calendar(clock.today());
    if (const auto [first, last] = firstAndLastDay(current, clock); first.isValid()) {
        calendar->setSelectedDate(first);
        calendar->shadeRange(first, last.isValid() ? last : clock.today());
    }
    QLabel *hint = controls::label(tr("Pick the first day"), theme::Text::Secondary);
    auto *days = controls::column();
    days->addWidget(calendar);
    days->addWidget(hint, 0, Qt::AlignHCenter);

    auto *row = controls::row(this);
    row->addLayout(named);
    row->addWidget(controls::divider(Qt::Vertical));
    row->addLayout(days);
    setFocusProxy(calendar);

    const auto pickDay = [this, &clock, calendar, hint](QDate day) {
        const bool isLast = m_firstDay.isValid();
        m_firstDay = isLast ? m_firstDay : day;
        calendar->shadeRange(m_firstDay, m_firstDay);
        hint->setText(tr("Now the last day"));
        emit picked(clock.days(std::min(m_firstDay, day), std::max(m_firstDay, day)), isLast);
    };
    connect(calendar, &Calendar::clicked, this, pickDay);
    connect(calendar, &Calendar::activated, this, pickDay);
}

QString rangeLabel(const TimeRange &range, const Clock &clock)
{
    const auto [first, last] = firstAndLastDay(range, clock);
    const QString from = timelabels::shortDate(first, clock);
    const QString to = timelabels::shortDate(last, clock);
    if (!first.isValid())
        return tr("Until %1").arg(to);
    if (!last.isValid())
        return tr("Since %1").arg(from);
    return first == last ? from : u"%1 – %2"_s.arg(from, to);
}

} // namespace daybook
