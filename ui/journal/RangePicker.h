#pragma once

#include "core/time/Clock.h"

#include <QWidget>

namespace daybook {

/// Picks a range of days: a common one by name, or any by its first and last day on a calendar.
class RangePicker : public QWidget
{
    Q_OBJECT

public:
    RangePicker(const Clock &clock, const TimeRange &current, QWidget *parent = nullptr);

signals:
    /// `isFinal` is false after the first of two days.
    void picked(const daybook::TimeRange &range, bool isFinal);

private:
    QDate m_firstDay;
};

/// `22 Dec`, `1 Dec – 24 Dec`, `Since 1 Dec`.
QString rangeLabel(const TimeRange &range, const Clock &clock);

} // namespace daybook
