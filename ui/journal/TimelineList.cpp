#include "ui/journal/TimelineList.h"

#include "ui/journal/TimelineDelegate.h"
#include "ui/widgets/Controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

namespace daybook {

TimelineList::TimelineList(TimelineModel &model, QWidget *parent) : QListView(parent), m_model(model)
{
    controls::prepareList(this, tr("Entries"), "timeline");
    setModel(&model);
    setItemDelegate(new TimelineDelegate(model, this));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setResizeMode(Adjust);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    // At midnight, today becomes yesterday.
    auto *ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    ageing->start(1min);

    connect(&model, &TimelineModel::aboutToLoad, this, &TimelineList::rememberPlace);
    connect(&model, &TimelineModel::loaded, this, &TimelineList::returnToPlace);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isQuiet)
            return;
        m_isAllSelected = false;
        emit picked();
    });
    connect(&model, &TimelineModel::rowsInserted, this, &TimelineList::selectLoaded, Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (verticalScrollBar()->maximum() - value < 2 * height())
            m_model.fetchMore({});
    });
}

QList<TimelineRow> TimelineList::selectedRows() const
{
    QModelIndexList indexes = selectionModel()->selection().indexes();
    std::sort(indexes.begin(), indexes.end());
    QList<TimelineRow> rows;
    for (const QModelIndex &index : std::as_const(indexes))
        rows.append(m_model.at(index.row()));
    return rows;
}

void TimelineList::select(const QModelIndex &index)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_isAllSelected = false;
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
}

void TimelineList::selectAll()
{
    m_isAllSelected = m_model.list().hasMore;
    {
        const QScopedValueRollback quiet(m_isQuiet, true);
        QListView::selectAll();
    }
    emit picked();
}

void TimelineList::selectLoaded()
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    if (m_isAllSelected)
        QListView::selectAll();
}

void TimelineList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    const QModelIndex top = indexAt({space::XL, 0});
    if (!top.isValid() || m_model.list().isRanked || verticalScrollBar()->value() == 0)
        return;
    // The heading stays in view until the next one pushes it out.
    const int height = TimelineDelegate::headingHeight();
    const bool isLast = top.row() + 1 < m_model.rowCount() && m_model.hasHeading(top.row() + 1);
    const QRect strip(0, isLast ? std::min(0, visualRect(top).bottom() - height) : 0, viewport()->width(), height);
    QPainter painter(viewport());
    painter.fillRect(strip, theme::colors().background);
    painter.fillRect(strip.left(), strip.bottom(), strip.width(), 1, theme::colors().fill);
    static_cast<TimelineDelegate *>(itemDelegate())->paintHeading(painter, strip, top.row());
}

void TimelineList::scrollContentsBy(int dx, int dy)
{
    QListView::scrollContentsBy(dx, dy);
    viewport()->update();
}

void TimelineList::mousePressEvent(QMouseEvent *event)
{
    const int height = TimelineDelegate::headingHeight();
    const bool isOnTopHeading = event->pos().y() < height && !m_model.list().isRanked;
    const QModelIndex index = indexAt(isOnTopHeading ? QPoint(space::XL, 0) : event->pos());
    if (index.isValid() && !m_model.at(index.row()).folded.isEmpty()
        && (isOnTopHeading || (m_model.hasHeading(index.row()) && event->pos().y() < visualRect(index).top() + height)))
        m_model.setUnfolded(index.row(), !m_model.isUnfolded(index.row()));
    else
        QListView::mousePressEvent(event);
}

void TimelineList::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Right || event->key() == Qt::Key_Left) && currentIndex().isValid())
        return m_model.setUnfolded(currentIndex().row(), event->key() == Qt::Key_Right);
    QListView::keyPressEvent(event);
    // A row that the keys lead to must not hide behind the heading.
    if (const int hidden = TimelineDelegate::headingHeight() - visualRect(currentIndex()).top();
        event->key() == Qt::Key_Up && currentIndex().isValid() && hidden > 0
        && !m_model.hasHeading(currentIndex().row()))
        verticalScrollBar()->setValue(verticalScrollBar()->value() - hidden);
}

void TimelineList::rememberPlace()
{
    m_isQuiet = true;
    setAutoScroll(false);
    m_place.clear();
    // At the very top, new entries are meant to come into view.
    if (verticalScrollBar()->value() == 0)
        return;
    for (QModelIndex row = indexAt({space::XL, 0}); row.isValid() && visualRect(row).top() < height();
         row = row.siblingAtRow(row.row() + 1))
        m_place.append({m_model.at(row.row()).id, visualRect(row).bottom()});
}

void TimelineList::returnToPlace(bool isNewQuery)
{
    doItemsLayout();
    if (isNewQuery) {
        scrollToTop();
        m_isAllSelected = false;
        m_place.clear();
    }
    for (const auto &[id, bottom] : std::as_const(m_place)) {
        if (const QModelIndex row = m_model.indexOf(id); row.isValid()) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + visualRect(row).bottom() - bottom);
            break;
        }
    }
    setAutoScroll(true);
    m_isQuiet = false;
    emit loaded(isNewQuery);
}

} // namespace daybook
