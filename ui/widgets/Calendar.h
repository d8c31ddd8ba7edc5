#pragma once

#include <QCalendarWidget>

namespace daybook {

/// A month to pick a day from, in the theme's look. It can shade a range of days.
class Calendar : public QCalendarWidget
{
    Q_OBJECT

public:
    explicit Calendar(QDate today, QWidget *parent = nullptr);

    void shadeRange(QDate first, QDate last);

protected:
    void paintCell(QPainter *painter, const QRect &rect, QDate date) const override;

private:
    QDate m_today;
    QDate m_first;
    QDate m_last;
};

} // namespace daybook
