#include "ui/journal/TimelineList.h"

#include "ui/journal/TimelineDelegate.h"
#include "ui/widgets/Controls.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

namespace daybook {

TimelineList::TimelineList(TimelineModel &model, const Clock &clock, QWidget *parent)
    : QListView(parent), m_model(model)
{
    controls::prepareList(this, tr("Entries"), "timeline");
    setModel(&model);
    setItemDelegate(new TimelineDelegate(model, clock, this));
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
        if (!m_isQuiet)
            emit picked();
    });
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
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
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
