#pragma once

#include "core/search/Search.h"

#include <QWidget>

namespace daybook {

/// One cell or bar of a chart.
struct Mark
{
    QString name;  ///< In full, for the tooltip and screen readers.
    QString label; ///< For the axis. It may be empty.
    qint64 count = 0;
    EntryFilter filter; ///< Finds the entries that were counted.
};

/// What all charts do: a tooltip for the mark under the pointer, arrow keys to go from mark to mark, and a click or
/// Enter to choose one.
class Chart : public QWidget
{
    Q_OBJECT

public:
    Chart(const QString &accessibleName, const char *name);

    const QList<Mark> &marks() const { return m_marks; }
    void setMarks(QList<Mark> marks);
    /// The area that stands for a mark, which may be larger than what is painted.
    virtual QRectF areaOf(int mark) const = 0;

signals:
    void chosen(const daybook::EntryFilter &filter);

protected:
    qint64 largestCount() const { return m_largest; }
    /// The mark under the pointer or the keyboard's focus, or -1.
    int activeMark() const;
    /// How many marks the right arrow and the down arrow go on.
    virtual QPoint arrowSteps() const { return {1, 1}; }
    virtual int firstFocus() const { return int(m_marks.size()) - 1; }

    bool event(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    int markAt(QPointF position) const;
    QString countOf(int mark) const;
    QString toolTipOf(int mark) const;
    void hover(int mark);
    void focusMark(int mark);
    void choose(int mark);

    QList<Mark> m_marks;
    qint64 m_largest = 0;
    int m_hovered = -1;
    int m_focused = -1;
};

} // namespace daybook
