#include "ui/markdown/TextFields.h"

#include "core/base/Limits.h"
#include "core/base/Strings.h"
#include "core/platform/Heap.h"
#include "ui/theme/Theme.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextLayout>

namespace daybook {
namespace {

/// A title of more characters is set smaller.
constexpr qsizetype LongTitle = 90;
constexpr qsizetype PieceLength = 20'000;

} // namespace

SourceField::SourceField(QWidget *parent) : QPlainTextEdit(parent)
{
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(2);
    // An input method's unfinished word is no part of the text, but changes the document.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isShowing || m_loaded >= 0)
            return;
        if (const QString now = text(); std::exchange(m_shown, now) != now)
            emit edited();
    });
    connect(&m_loader, &QTimer::timeout, this, &SourceField::appendPiece);
}

QString SourceField::text() const
{
    if (m_loaded >= 0)
        return m_shown;
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void SourceField::showText(const QString &text)
{
    const QString before = std::exchange(m_shown, text);
    if (before == text)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    const qsizetype head = std::ranges::mismatch(before, text).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, text.rbegin(), text.rend() - head).first - before.rbegin();
    const bool placesMatch = document()->characterCount() - 1 == before.size() && m_loaded < 0;
    if (hasFocus() && placesMatch && head + tail > 0 && text.size() - head - tail <= PieceLength) {
        QTextCursor cursor(document());
        cursor.setPosition(int(head));
        cursor.setPosition(int(before.size() - tail), QTextCursor::KeepAnchor);
        cursor.insertText(text.sliced(head, text.size() - head - tail));
        document()->clearUndoRedoStacks(); // Undo is for one's own typing.
        return;
    }
    clear();
    if (before.size() > 10 * PieceLength)
        releaseFreeMemory();
    m_wantedPosition = 0;
    m_loaded = 0;
    appendPiece();
}

void SourceField::appendPiece()
{
    const qsizetype lineEnd = m_shown.indexOf(u'\n', m_loaded + PieceLength);
    const qsizetype end = lineEnd < 0 ? m_shown.size() : lineEnd + 1;
    setUndoRedoEnabled(false);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(m_shown.sliced(m_loaded, end - m_loaded));
    const bool isDone = end == m_shown.size();
    if (isDone == m_loader.isActive())
        setReadOnly(!isDone);
    isDone ? m_loader.stop() : m_loader.start(1ms);
    setUndoRedoEnabled(isDone);
    m_loaded = isDone ? -1 : end;
    if (m_wantedPosition)
        moveCursorTo(*m_wantedPosition, m_wantedHeight);
}

void SourceField::moveCursorTo(qsizetype position, std::optional<int> height)
{
    m_wantedPosition = position;
    m_wantedHeight = height;
    if (m_loaded >= 0 && m_loaded <= position)
        return;
    m_wantedPosition.reset();
    // The document has one unit for a Windows line end.
    position -= QStringView(m_shown).left(position).count(u"\r\n");
    QTextCursor cursor = textCursor();
    cursor.setPosition(int(std::min<qsizetype>(position, document()->characterCount() - 1)));
    setTextCursor(cursor);
    if (!height)
        return;
    // The scroll bar counts lines, and knows those of a wrapped paragraph only once that has been on show.
    QScrollBar *bar = verticalScrollBar();
    const int line = fontMetrics().lineSpacing();
    for (int before = -1;
         cursorRect().center().y() > *height + line && std::exchange(before, bar->value()) != bar->value();)
        bar->setValue(bar->value() + 1);
    while (cursorRect().center().y() < *height - line && bar->value() > 0)
        bar->setValue(bar->value() - 1);
}

bool SourceField::canInsertFromMimeData(const QMimeData *source) const
{
    return source->hasText() || source->hasImage();
}

void SourceField::insertFromMimeData(const QMimeData *source)
{
    if (source->hasImage() && source->text().isEmpty())
        emit refused(tr("Daybook keeps text only. Save the image as a file, and write its path here."));
    else if (!isReadOnly())
        insertPlainText(pastedText(source->text()));
    ensureCursorVisible();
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
        emit finished();
    else
        SourceField::keyPressEvent(event);
}

bool TitleField::focusNextPrevChild(bool next)
{
    if (!next)
        return SourceField::focusNextPrevChild(next);
    emit finished();
    return true;
}

QString TitleField::pastedText(const QString &text) const
{
    return QString(text).replace(u"\r\n"_s, u" "_s).replace(u'\n', u' ');
}

} // namespace daybook
