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
    TimelineList(TimelineModel &model, const Clock &clock, QWidget *parent = nullptr);

    /// From the top down.
    QList<TimelineRow> selectedRows() const;
    /// Makes `index` the only selected row, without scrolling.
    void select(const QModelIndex &index);

signals:
    /// The person changed the selection.
    void picked();
    /// The rows have been loaded, and the scroll position is settled.
    void loaded(bool isNewQuery);

private:
    void rememberPlace();
    void returnToPlace(bool isNewQuery);

    TimelineModel &m_model;
    QList<std::pair<RecordId, int>> m_place; ///< The rows in view, and where each ends.
    bool m_isQuiet = false;
};

} // namespace daybook
