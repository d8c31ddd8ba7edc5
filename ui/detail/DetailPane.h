#pragma once

#include "ui/detail/Detail.h"
#include "ui/widgets/Controls.h"

class QTextBrowser;

namespace daybook {

class ElidedLabel;
class FlowLayout;

/// Shows a Detail, with a row of buttons that act on it. Its text can be selected, and is never taken for markup.
class DetailPane : public QWidget
{
    Q_OBJECT

public:
    explicit DetailPane(QWidget *parent = nullptr);

    /// The button is there while the action is visible.
    void addButton(QAction *action, const QString &text, const char *name,
                   controls::Emphasis emphasis = controls::Emphasis::Normal);
    /// Keeps the scroll position if nothing differs.
    void setDetail(const Detail &detail);

signals:
    /// The heading of one among several records was clicked.
    void recordChosen(daybook::RecordId record);

protected:
    void changeEvent(QEvent *event) override;

private:
    void writeParts();

    ElidedLabel *m_title;
    ElidedLabel *m_subtitle;
    FlowLayout *m_buttons;
    QTextBrowser *m_text;
    Detail m_detail;
};

} // namespace daybook
