#include "ui/statistics/Chart.h"

#include "ui/widgets/Wording.h"

#include <QAccessibleWidget>
#include <QMouseEvent>
#include <QToolTip>

namespace daybook {
namespace {

QAccessibleInterface *accessibleChart(const QString & /*className*/, QObject *object)
{
    auto *chart = qobject_cast<Chart *>(object);
    return chart ? new QAccessibleWidget(chart, QAccessible::Chart) : nullptr;
}

} // namespace

Chart::Chart(const QString &accessibleName, const char *name)
{
    QAccessible::installFactory(accessibleChart); // Qt keeps it once.
    setObjectName(QLatin1StringView(name));
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Chart::setMarks(QList<Mark> marks)
{
    m_marks = std::move(marks);
    m_largest = m_marks.isEmpty() ? 0 : std::ranges::max_element(m_marks, {}, &Mark::count)->count;
    m_focused = std::min(m_focused, int(m_marks.size()) - 1);
    m_hovered = -1;
    updateGeometry();
    update();
}

int Chart::activeMark() const
{
    return m_hovered < 0 && hasFocus() ? m_focused : m_hovered;
}

bool Chart::event(QEvent *event)
{
    // The tooltip follows the pointer at once, and must not be hidden for want of a fixed one.
    return event->type() == QEvent::ToolTip || QWidget::event(event);
}

void Chart::mouseMoveEvent(QMouseEvent *event)
{
    hover(markAt(event->position()));
}

void Chart::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        choose(markAt(event->position()));
}

void Chart::leaveEvent(QEvent * /*event*/)
{
    hover(-1);
}

void Chart::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left:
        return focusMark(m_focused - arrowSteps().x());
    case Qt::Key_Right:
        return focusMark(m_focused + arrowSteps().x());
    case Qt::Key_Up:
        return focusMark(m_focused - arrowSteps().y());
    case Qt::Key_Down:
        return focusMark(m_focused + arrowSteps().y());
    case Qt::Key_Home:
        return focusMark(0);
    case Qt::Key_End:
        return focusMark(int(m_marks.size()) - 1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        return choose(m_focused);
    default:
        QWidget::keyPressEvent(event);
    }
}

void Chart::focusInEvent(QFocusEvent *event)
{
    QWidget::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        focusMark(m_focused < 0 ? firstFocus() : m_focused);
}

int Chart::markAt(QPointF position) const
{
    for (int mark = 0; mark < m_marks.size(); ++mark) {
        if (areaOf(mark).contains(position))
            return mark;
    }
    return -1;
}

QString Chart::countOf(int mark) const
{
    return wording::quantity(m_marks[mark].count, tr("%1 entry"), tr("%1 entries"));
}

QString Chart::toolTipOf(int mark) const
{
    return u"<p style='white-space:pre'><b>%1</b><br>%2</p>"_s.arg(countOf(mark), m_marks[mark].name.toHtmlEscaped());
}

void Chart::hover(int mark)
{
    if (std::exchange(m_hovered, mark) == mark)
        return;
    setCursor(mark >= 0 && m_marks[mark].count > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(QCursor::pos(), mark < 0 ? QString() : toolTipOf(mark), this);
    update();
}

void Chart::focusMark(int mark)
{
    if (m_marks.isEmpty())
        return;
    m_hovered = -1;
    m_focused = std::clamp(mark, 0, int(m_marks.size()) - 1);
    setAccessibleDescription(tr("%1: %2").arg(m_marks[m_focused].name, countOf(m_focused)));
    QToolTip::showText(mapToGlobal(areaOf(m_focused).center().toPoint()), toolTipOf(m_focused), this);
    update();
}

void Chart::choose(int mark)
{
    if (mark >= 0 && m_marks[mark].count > 0)
        emit chosen(m_marks[mark].filter);
}

} // namespace daybook
