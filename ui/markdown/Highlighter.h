#pragma once

#include "ui/markdown/Source.h"

#include <QObject>

class QPlainTextEdit;
class QTextBlock;

namespace daybook::markdown {

/// Highlights Markdown in a field, but only the lines in view. QSyntaxHighlighter would do all of a long text at once,
/// and again whenever a fence is typed above it.
class Highlighter final : public QObject
{
public:
    explicit Highlighter(QPlainTextEdit &field);

    /// How the block starts: in fenced code or not.
    Fence fenceBefore(const QTextBlock &block);
    /// Highlights what is in view, before the next painting.
    void schedule();

private:
    void highlightVisible();

    QPlainTextEdit &m_field;
    QList<Fence> m_fences; ///< Before each block, as far as is known.
    bool m_isScheduled = false;
};

} // namespace daybook::markdown
