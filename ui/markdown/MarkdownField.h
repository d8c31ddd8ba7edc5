#pragma once

#include "ui/markdown/TextFields.h"

class QCompleter;

namespace daybook {

namespace markdown {
class Highlighter;
}

/// A field for writing Markdown: highlighted, with lists that continue, Tab to indent, and `[[` to complete a link.
class MarkdownField : public SourceField
{
    Q_OBJECT

public:
    enum class Mark { Bold, Italic, Code, Link, Box };

    explicit MarkdownField(QWidget *parent = nullptr);

    static QKeySequence keysOf(Mark mark);
    void toggle(Mark mark);
    /// The answer to linkTyped().
    void offerNames(const QStringList &names);

signals:
    /// What stands between an open `[[` and the cursor has changed.
    void linkTyped(const QString &start);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QPlainTextEdit's own keeps the focus while the text is editable.
    bool focusNextPrevChild(bool next) override { return QWidget::focusNextPrevChild(next); }

private:
    bool takeTab(bool isInward);
    std::optional<QString> openLink() const;
    void completeLink(const QString &name);

    markdown::Highlighter *m_highlighter = nullptr;
    QCompleter *m_completer;
};

} // namespace daybook
