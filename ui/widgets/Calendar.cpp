#include "ui/widgets/Calendar.h"

#include "ui/widgets/Painting.h"

#include <QTextCharFormat>

namespace daybook {

Calendar::Calendar(QDate today, QWidget *parent) : QCalendarWidget(parent), m_today(today)
{
    setObjectName(u"calendar"_s);
    setAccessibleName(tr("Calendar"));
    setVerticalHeaderFormat(NoVerticalHeader);
    setSelectedDate(today);
    setMinimumSize(266, 240);

    QPalette flat;
    flat.setColor(QPalette::AlternateBase, theme::colors().surface);
    flat.setColor(QPalette::Highlight, theme::colors().surface);
    setPalette(flat);
    QTextCharFormat weekday;
    weekday.setForeground(theme::colors().secondary);
    weekday.setFont(theme::font(theme::Text::Secondary));
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        setWeekdayTextFormat(Qt::DayOfWeek(day), weekday);
}

void Calendar::shadeRange(QDate first, QDate last)
{
    m_first = first;
    m_last = last;
    updateCells();
}

void Calendar::paintCell(QPainter *painter, const QRect &rect, QDate date) const
{
    const theme::Colors &c = theme::colors();
    const bool isSelected = date == selectedDate();
    const bool isShaded = m_first.isValid() && m_first <= date && date <= m_last;
    const QColor fill = isShaded ? c.selection : c.surface;
    const QColor ink = date.month() == monthShown() ? c.text : theme::mix(c.surface, c.secondary, 0.6);
    painter->save();
    painter->fillRect(rect, c.surface);
    paint::roundedRect(*painter, rect.adjusted(1, 1, -1, -1), isSelected ? c.accent : fill, space::Radius,
                       date == m_today ? c.accent : QColor(Qt::transparent));
    painter->setPen(isSelected ? c.onAccent : ink);
    painter->setFont(font());
    painter->drawText(rect, Qt::AlignCenter, locale().toString(date.day()));
    painter->restore();
}

} // namespace daybook
