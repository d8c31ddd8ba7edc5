#pragma once

#include "ui/journal/TimelineModel.h"

#include <QListView>

namespace daybook {

/// Shows a TimelineModel. It keeps what is being read in place when rows come or go above it, and asks for the next
/// page before the end is reached.
class TimelineList : public QListView
{
    Q_OBJECT

public:
    TimelineList(TimelineModel &model, QWidget *parent = nullptr);

    /// From the top down.
    QList<TimelineRow> selectedRows() const;
    /// Makes `index` the only selected row, without scrolling.
    void select(const QModelIndex &index);
    /// Whether the selection also stands for the rows that are not loaded.
    bool isAllSelected() const { return m_isAllSelected; }
    void selectAll() override;
    void keyboardSearch(const QString &text) override { emit typed(text); }

signals:
    void typed(const QString &text);
    /// The person changed the selection.
    void picked();
    /// The rows have been loaded, and the scroll position is settled.
    void loaded(bool isNewQuery);

protected:
    void paintEvent(QPaintEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void selectLoaded();
    void rememberPlace();
    void returnToPlace(bool isNewQuery);

    TimelineModel &m_model;
    QList<std::pair<RecordId, int>> m_place; ///< The rows in view, and where each ends.
    bool m_isQuiet = false;
    bool m_isAllSelected = false;
};

} // namespace daybook
