#include "ui/editor/TextFields.h"

#include "core/base/Limits.h"
#include "ui/theme/Theme.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextLayout>

namespace daybook {
namespace {

/// A title of more characters is set smaller.
constexpr qsizetype LongTitle = 90;

} // namespace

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
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitText();
    connect(this, &QPlainTextEdit::textChanged, this, &TitleField::fitText);
}

void TitleField::fitText()
{
    const QString title = text().left(2 * limits::NameCharacters);
    if (const QFont wanted = theme::font(title.size() > LongTitle ? theme::Text::Heading : theme::Text::Title);
        font() != wanted)
        setFont(wanted);

    // The document is laid out only when it is painted, which is too late to ask it.
    QTextLayout layout(QString(title).replace(u'\n', QChar::LineSeparator), font());
    layout.setTextOption(document()->defaultTextOption());
    const qreal margins = 2 * document()->documentMargin();
    qreal height = margins + 2;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && line.lineNumber() < 4; line = layout.createLine()) {
        line.setLeadingIncluded(true);
        line.setLineWidth(viewport()->width() - margins);
        height += line.height();
    }
    layout.endLayout();
    setFixedHeight(qCeil(height));
}

void TitleField::resizeEvent(QResizeEvent *event)
{
    SourceField::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitText();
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
