#pragma once

#include "ui/lists/RowModel.h"

#include <QStyledItemDelegate>

namespace daybook {

class RowList;

/// Paints the rows of a RowList, and works the buttons that show on the row under the pointer.
class RowDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit RowDelegate(RowList &list);

    /// Rows become cards, with titles of up to three lines.
    void setCards(bool areCards) { m_areCards = areCards; }
    void addButton(QAction *action) { m_buttons.append(action); }
    /// The button at `position` of the row that fills `rect`, if any.
    QAction *buttonAt(const QModelIndex &index, const QRect &rect, QPoint position) const;

    bool isOnBox(const QModelIndex &index, const QRect &rect, QPoint position) const;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    int sectionHeight(const QModelIndex &index) const;
    int titleLines(const Row &row) const;
    QRect shapeOf(const QModelIndex &index, const QRect &rect) const;
    QRect buttonRect(const QRect &shape, qsizetype button) const;
    int paintButtons(QPainter &painter, const QRect &shape) const;

    RowList &m_list;
    QList<QAction *> m_buttons;
    bool m_areCards = false;
    // The list asks for every row's height at each change, so nothing in that may shape text.
    mutable qreal m_measuredSize = 0;
    mutable QHash<QChar, qreal> m_advances;
    mutable QHash<QString, qreal> m_titleWidths;
};

} // namespace daybook
