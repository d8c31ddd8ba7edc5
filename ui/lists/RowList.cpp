#include "ui/lists/RowList.h"

#include "ui/lists/RowDelegate.h"
#include "ui/widgets/Controls.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace daybook {

RowList::RowList(const QString &accessibleName, const char *name, QWidget *parent)
    : QListView(parent), m_rows(new RowModel(this)), m_delegate(new RowDelegate(*this))
{
    controls::prepareList(this, accessibleName, name);
    setModel(m_rows);
    setItemDelegate(m_delegate);
    setMouseTracking(true);
    setResizeMode(QListView::Adjust);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void RowList::useCards()
{
    m_delegate->setCards(true);
    setWordWrap(true); // Makes the list ask for heights again when its width changes.
}

void RowList::addRowButton(QAction *action)
{
    m_delegate->addButton(action);
}

void RowList::setRows(const QList<Row> &rows, bool hasMore)
{
    const QList<qint64> selected = selectedKeys();
    const int selectedRow = selected.isEmpty() ? 0 : m_rows->indexOf(selected.first()).row();
    const QPersistentModelIndex anchor = verticalScrollBar()->value() > 0 ? indexAt({0, 0}) : QModelIndex();
    const int anchorTop = visualRect(anchor).top();

    m_isUpdating = true;
    m_rows->setRows(rows, hasMore);
    doItemsLayout();
    if (!selected.isEmpty() && !rows.isEmpty() && !selected.contains(selectedKey()) && !select(selected.first()))
        setCurrentIndex(m_rows->index(std::min(selectedRow, m_rows->rowCount() - 1)));
    if (!hasMore && std::exchange(m_awaitsAll, false))
        QListView::selectAll();
    if (anchor.isValid())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + visualRect(anchor).top() - anchorTop);
    m_isUpdating = false;

    if (selectedKeys() != selected)
        emit picked();
}

QList<qint64> RowList::selectedKeys() const
{
    QModelIndexList indexes = selectionModel()->selectedIndexes();
    std::ranges::sort(indexes, {}, &QModelIndex::row);
    QList<qint64> keys;
    for (const QModelIndex &index : std::as_const(indexes))
        keys.append(m_rows->at(index.row()).key);
    return keys;
}

bool RowList::select(qint64 key)
{
    const QModelIndex index = m_rows->indexOf(key);
    if (index.isValid())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    return index.isValid();
}

void RowList::selectAll()
{
    if (selectionMode() != ExtendedSelection || !m_rows->canFetchMore({}))
        return QListView::selectAll();
    m_awaitsAll = true;
    clearSelection();
    m_rows->fetchAll();
}

void RowList::ensureSelection(qint64 preferred)
{
    if (!selectionModel()->hasSelection() && m_rows->rowCount() > 0 && !select(preferred))
        select(m_rows->at(0).key);
}

void RowList::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (!m_isUpdating)
        emit picked();
}

void RowList::mouseMoveEvent(QMouseEvent *event)
{
    QListView::mouseMoveEvent(event);
    update(indexAt(event->position().toPoint()));
}

void RowList::mouseReleaseEvent(QMouseEvent *event)
{
    const bool isClick = !std::exchange(m_isSecondClick, false) && event->button() == Qt::LeftButton
                         && state() == NoState && !event->modifiers();
    QListView::mouseReleaseEvent(event);
    if (QAction *button = isClick ? buttonUnder(*event) : nullptr) {
        select(m_rows->at(indexAt(event->position().toPoint()).row()).key);
        button->trigger();
    } else if (const QModelIndex index = indexAt(event->position().toPoint());
               isClick && m_delegate->isOnBox(index, visualRect(index), event->position().toPoint())) {
        select(m_rows->at(index.row()).key);
        emit boxClicked();
    }
}

void RowList::mouseDoubleClickEvent(QMouseEvent *event)
{
    // After a delete, the second click would land on the button of the row that moved up.
    m_isSecondClick = true;
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!buttonUnder(*event) && !m_delegate->isOnBox(index, visualRect(index), event->position().toPoint()))
        QListView::mouseDoubleClickEvent(event);
}

QAction *RowList::buttonUnder(const QMouseEvent &event) const
{
    const QPoint position = event.position().toPoint();
    const QModelIndex index = indexAt(position);
    return m_delegate->buttonAt(index, visualRect(index), position);
}

} // namespace daybook
