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
    TimelineDelegate(const TimelineModel &model, QObject *parent);

    static int headingHeight();
    /// The heading that stands over a row, at the top of `rect`.
    void paintHeading(QPainter &painter, const QRect &rect, int row) const;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const TimelineModel &m_model;
};

} // namespace daybook
