#include "ui/editor/TextFields.h"

#include "ui/theme/Theme.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace daybook {

SourceField::SourceField(QWidget *parent) : QPlainTextEdit(parent)
{
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(2);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_isShowing) {
            m_shown = text();
            emit edited();
        }
    });
}

QString SourceField::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void SourceField::showText(const QString &text)
{
    if (std::exchange(m_shown, text) == text)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    const int position = hasFocus() ? textCursor().position() : 0;
    setPlainText(text);
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
}

TitleField::TitleField(QWidget *parent) : SourceField(parent)
{
    setFont(theme::font(theme::Text::Title));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitLines(1);
    // A plain text layout counts its height in lines.
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF &size) { fitLines(int(size.height())); });
}

void TitleField::fitLines(int lines)
{
    const QTextLayout *layout = document()->firstBlock().layout();
    int lineHeight = fontMetrics().lineSpacing() + 1;
    for (int i = 0; i < layout->lineCount(); ++i)
        lineHeight = std::max(lineHeight, qCeil(layout->lineAt(i).height()));
    setFixedHeight(std::clamp(lines, 1, 4) * lineHeight + 6);
}

void TitleField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit returnPressed();
    else
        SourceField::keyPressEvent(event);
}

void TitleField::insertFromMimeData(const QMimeData *source)
{
    insertPlainText(source->text().replace(u"\r\n"_s, u" "_s).replace(u'\n', u' '));
}

} // namespace daybook
