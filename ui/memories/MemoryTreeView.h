#pragma once

#include "ui/memories/MemoryModel.h"

#include <QTreeView>

namespace daybook {

/// Draws a MemoryModel: each memory's name, how its content starts, and whatever the tree is sorted by.
class MemoryTreeView : public QTreeView
{
    Q_OBJECT

public:
    MemoryTreeView(MemoryModel &model, const Clock &clock, QWidget *parent = nullptr);

signals:
    /// The plus on the row under the pointer was clicked.
    void addInsideRequested(const QModelIndex &parent);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void startDrag(Qt::DropActions actions) override;
    void timerEvent(QTimerEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QRect plusRect(const QModelIndex &index) const;
    void hover(const QModelIndex &index);

    MemoryModel &m_model;
    QPersistentModelIndex m_hovered;
};

} // namespace daybook
