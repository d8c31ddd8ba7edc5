#pragma once

#include "core/time/Clock.h"

#include <QAbstractItemDelegate>

namespace daybook {

class TimelineModel;

/// Paints an entry as its title, a line of its text, its project and its tags, under the day's name if it is the first.
class TimelineDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    TimelineDelegate(const TimelineModel &model, const Clock &clock, QObject *parent);

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const TimelineModel &m_model;
    const Clock &m_clock;
    int m_lineHeight;
    int m_headingHeight;
};

} // namespace daybook
