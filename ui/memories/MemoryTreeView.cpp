#include "ui/memories/MemoryTreeView.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QDrag>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace daybook {
namespace {

constexpr int MemoryIndent = 20;
constexpr int MemoryPlusSize = 24;

class MemoryDelegate : public QStyledItemDelegate
{
public:
    MemoryDelegate(MemoryModel &model, const Clock &clock, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model), m_clock(clock)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const theme::Colors &colors = theme::colors();
        const OutlineNode &memory = m_model.at(index);
        QRect rest = option.rect.adjusted(space::XS, 0, -space::M, 0);
        const auto takeRight = [&](int width) { rest.setRight(rest.right() - width - space::XS); };

        if (option.state & QStyle::State_MouseOver)
            takeRight(paint::iconAtRight(*painter, rest, Icon::Add, colors.text));
        else
            takeRight(
                paint::lineAtRight(*painter, rest, sortedValue(memory), theme::Text::Secondary, colors.secondary));
        if (memory.isPrivate)
            takeRight(paint::iconAtRight(*painter, rest, Icon::Lock, colors.secondary));
        if (memory.isPinned)
            takeRight(paint::iconAtRight(*painter, rest, Icon::Pin, colors.accent));
        if (memory.isConfirmed)
            takeRight(paint::iconAtRight(*painter, rest, Icon::Check, colors.accent));

        const auto style = memory.childCount > 0 ? theme::Text::Strong : theme::Text::Body;
        const int name =
            paint::line(*painter, rest, oneLine(memory.name, 200), style, colors.text, m_model.highlight());
        rest.setLeft(rest.left() + name + space::S);
        if (rest.width() > 2 * space::XL)
            paint::line(*painter, rest, memory.opening, theme::Text::Secondary, colors.secondary, m_model.highlight());
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {200, paint::lineHeight(theme::Text::Body) + space::M + 2};
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        // It is called again whenever the branch changes, which must not wipe what has been typed.
        if (auto *line = qobject_cast<QLineEdit *>(editor); line && !line->isModified())
            line->setText(m_model.at(index).name);
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex & /*index*/) const override
    {
        editor->setGeometry(option.rect.adjusted(-2, 1, -space::S, -1));
    }

private:
    QString sortedValue(const OutlineNode &memory) const
    {
        using enum Outline::Order;
        switch (m_model.order()) {
        case Author:
            return oneLine(m_model.creator(memory), 16);
        case RecentlyChanged:
        case LongestUnchanged:
            return timelabels::ago(memory.changedAt, m_clock);
        case MostRead:
        case LeastRead:
            return wording::quantity(memory.access.count, MemoryTreeView::tr("%1 read"),
                                     MemoryTreeView::tr("%1 reads"));
        case LongestUnread:
            return memory.access.last ? timelabels::ago(*memory.access.last, m_clock)
                                      : MemoryTreeView::tr("never read");
        default:
            return memory.childCount > 0 ? QLocale().toString(memory.childCount) : QString();
        }
    }

    MemoryModel &m_model;
    const Clock &m_clock;
};

} // namespace

MemoryTreeView::MemoryTreeView(MemoryModel &model, const Clock &clock, QWidget *parent)
    : QTreeView(parent), m_model(model)
{
    controls::prepareList(this, tr("Memories"), "memoryTree");
    setModel(&model);
    setItemDelegate(new MemoryDelegate(model, clock, this));

    setMouseTracking(true);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(MemoryIndent);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(SelectedClicked);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setAutoExpandDelay(600);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void MemoryTreeView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem row = option;
    row.rect = visualRect(index);
    row.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
    row.state.setFlag(QStyle::State_MouseOver, index == m_hovered && state() == NoState);
    row.state.setFlag(QStyle::State_HasFocus, hasFocus() && index == currentIndex());
    paint::rowBackground(*painter, row, QRect(0, row.rect.top() + 1, viewport()->width(), row.rect.height() - 2));

    const theme::Colors &colors = theme::colors();
    QRect twig(0, 0, space::IconSize - 2, space::IconSize - 2);
    twig.moveCenter({row.rect.left() - MemoryIndent / 2 + 1, row.rect.center().y()});
    for (int x = twig.center().x() - MemoryIndent; x > 0; x -= MemoryIndent)
        painter->fillRect(x, row.rect.top(), 1, row.rect.height(), colors.border);
    if (m_model.hasChildren(index))
        theme::paintIcon(*painter, twig, isExpanded(index) ? Icon::ChevronDown : Icon::ChevronRight, colors.secondary);
    else
        paint::roundedRect(*painter, QRectF(twig).adjusted(5, 5, -5, -5),
                           theme::mix(colors.background, colors.secondary, 0.5), 2);
    itemDelegate()->paint(painter, row, index);
}

void MemoryTreeView::startDrag(Qt::DropActions actions)
{
    const QModelIndexList dragged = selectedIndexes();
    if (dragged.isEmpty())
        return;
    // The usual picture of the whole row would hide the very row that it is about to be dropped on.
    const QString text = dragged.size() == 1 ? oneLine(m_model.at(dragged.first()).name, 24)
                                             : wording::quantity(dragged.size(), tr("%1 memory"), tr("%1 memories"));
    const QRect label(0, 0, fontMetrics().horizontalAdvance(text) + 2 * space::M, fontMetrics().height() + space::S);
    QPixmap picture(label.size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(theme::colors().accent);
    {
        QPainter painter(&picture);
        painter.setPen(theme::colors().onAccent);
        painter.drawText(label, Qt::AlignCenter, text);
    }

    auto *drag = new QDrag(this);
    drag->setMimeData(m_model.mimeData(dragged));
    drag->setPixmap(picture);
    drag->setHotSpot({-space::L, -space::L});
    drag->exec(actions, Qt::MoveAction);
}

void MemoryTreeView::timerEvent(QTimerEvent *event)
{
    // Resting on a branch during a drag toggles it, and closing one would pull the rows from under the pointer.
    const QModelIndex below =
        state() == DraggingState ? indexAt(viewport()->mapFromGlobal(QCursor::pos())) : QModelIndex();
    const bool wasOpen = below.isValid() && isExpanded(below);
    QTreeView::timerEvent(event);
    if (wasOpen)
        expand(below);
}

QRect MemoryTreeView::plusRect(const QModelIndex &index) const
{
    QRect rect = visualRect(index).adjusted(0, 0, -space::S, 0);
    rect.setLeft(rect.right() - MemoryPlusSize);
    return rect;
}

void MemoryTreeView::hover(const QModelIndex &index)
{
    if (index == m_hovered)
        return;
    m_hovered = index;
    viewport()->update();
}

void MemoryTreeView::mouseMoveEvent(QMouseEvent *event)
{
    hover(indexAt(event->position().toPoint()));
    QTreeView::mouseMoveEvent(event);
}

void MemoryTreeView::mouseReleaseEvent(QMouseEvent *event)
{
    const QPoint position = event->position().toPoint();
    const QModelIndex index = indexAt(position);
    if (event->button() == Qt::LeftButton && state() == NoState && index.isValid()
        && plusRect(index).contains(position))
        emit addInsideRequested(index);
    else
        QTreeView::mouseReleaseEvent(event);
}

void MemoryTreeView::leaveEvent(QEvent *event)
{
    hover({});
    QTreeView::leaveEvent(event);
}

} // namespace daybook
