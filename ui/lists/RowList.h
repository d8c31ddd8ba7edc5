#pragma once

#include "ui/lists/RowModel.h"

#include <QListView>

namespace daybook {

class RowDelegate;

/// A list of Rows that keeps its selection and its scroll position when they change.
class RowList : public QListView
{
    Q_OBJECT

public:
    RowList(const QString &accessibleName, const char *name, QWidget *parent = nullptr);

    /// Shows the rows as cards, with wrapped titles.
    void useCards();
    /// Offers an action as a button on the row under the pointer. The row is selected before it is triggered.
    void addRowButton(QAction *action);

    RowModel &rows() const { return *m_rows; }
    /// If the selected rows are gone, the row that took their place is selected.
    void setRows(const QList<Row> &rows, bool hasMore = false);

    /// From the top down.
    QList<qint64> selectedKeys() const;
    /// Zero if nothing is selected.
    qint64 selectedKey() const { return selectedKeys().value(0); }
    /// Returns false if there is no such row.
    bool select(qint64 key);
    /// Unless something is selected, selects the row with this key, or else the first.
    void ensureSelection(qint64 preferred = 0);
    /// Also the rows that are not loaded yet. Until those have come nothing is selected, so no command acts on a part.
    void selectAll() override;
    void keyboardSearch(const QString &text) override { emit typed(text); }

signals:
    /// Text was typed while the list had the focus.
    void typed(const QString &text);
    /// The box of the selected row was clicked.
    void boxClicked();
    /// Other rows are selected now. It is never emitted in the middle of setRows().
    void picked();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    QAction *buttonUnder(const QMouseEvent &event) const;

    RowModel *m_rows;
    RowDelegate *m_delegate;
    bool m_isUpdating = false;
    bool m_isSecondClick = false;
    bool m_awaitsAll = false;
};

} // namespace daybook
