#include "ui/markdown/MarkdownView.h"

#include "core/base/Folding.h"
#include "ui/markdown/Rendering.h"
#include "ui/markdown/Source.h"
#include "ui/theme/Shapes.h"
#include "ui/widgets/Controls.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace daybook {

MarkdownView::MarkdownView(QWidget *parent) : QTextBrowser(parent)
{
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setCursor(Qt::IBeamCursor);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link.scheme() == markdown::NameScheme)
            emit nameClicked(link.path(QUrl::FullyDecoded));
        else if (link.scheme() == markdown::RecordScheme)
            emit recordClicked(link.path().toLongLong());
        else if (mayOpen(link))
            QDesktopServices::openUrl(link);
    });
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl &link) {
        setToolTip(link.scheme() == markdown::NameScheme || link.scheme() == markdown::RecordScheme
                       ? QString()
                       : controls::toolTipText(link.toDisplayString()));
    });
}

bool MarkdownView::mayOpen(const QUrl &link)
{
    return QStringList{u"https"_s, u"http"_s, u"mailto"_s}.contains(link.scheme());
}

QVariant MarkdownView::loadResource(int /*type*/, const QUrl & /*name*/)
{
    // Given nothing, the document would go and read the file itself.
    QImage placeholder(1, 1, QImage::Format_ARGB32);
    placeholder.fill(Qt::transparent);
    return placeholder;
}

void MarkdownView::showMarkdown(const QString &source)
{
    if (std::exchange(m_source, source) != source)
        rebuild();
}

void MarkdownView::setHighlight(const QStringList &highlight)
{
    if (std::exchange(m_highlight, highlight) != highlight)
        markMatches();
}

void MarkdownView::rebuild()
{
    // A document that is on show would be laid out again at each step.
    QTextDocument *text = markdown::render(m_source, font()).release();
    text->setParent(this);
    setExtraSelections({});
    setDocument(text);
    delete std::exchange(m_rendered, text);
    markMatches();
}

void MarkdownView::markMatches()
{
    QList<ExtraSelection> marks;
    for (const Span &span : matchSpans(document()->toRawText(), m_highlight).mid(0, 200)) {
        ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(int(span.start));
        mark.cursor.setPosition(int(span.start + span.length), QTextCursor::KeepAnchor);
        mark.format.setBackground(theme::colors().match);
        marks.append(mark);
    }
    setExtraSelections(marks);
    if (marks.isEmpty())
        return;
    // Once the view has its size, which it may not have yet.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (const QList<ExtraSelection> shown = extraSelections(); !shown.isEmpty()) {
                const QRect first = cursorRect(shown.first().cursor);
                document()->size(); // Lays out the rest, so that the scroll bar has its range.
                if (!viewport()->rect().contains(first))
                    verticalScrollBar()->setValue(verticalScrollBar()->value() + first.top()
                                                  - viewport()->height() / 3);
            }
        },
        Qt::QueuedConnection);
}

QRectF MarkdownView::boundsOf(const QTextBlock &block) const
{
    QRectF bounds = document()->documentLayout()->blockBoundingRect(block).translated(0, -verticalScrollBar()->value());
    bounds.setLeft(2);
    bounds.setRight(viewport()->width() - 2);
    return bounds;
}

QRectF MarkdownView::boxOf(const QTextBlock &block) const
{
    const QRect start = cursorRect(QTextCursor(block));
    return QRectF(start.left() - space::XL, start.top(), space::XL - space::XS, start.height());
}

QRect MarkdownView::CodePanel::copyButton() const
{
    return {int(bounds.right()) - space::XL - space::XS, int(bounds.top()) + space::XS, space::XL, space::XL};
}

QList<MarkdownView::CodePanel> MarkdownView::codePanels() const
{
    QList<CodePanel> panels;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!markdown::isCodeBlock(block))
            continue;
        CodePanel panel{boundsOf(block), block.text()};
        if (panel.bounds.top() > viewport()->height() + space::S)
            break;
        while (markdown::isCodeBlock(block.next())) {
            block = block.next();
            panel.text += u'\n' + block.text();
        }
        panel.bounds.setBottom(boundsOf(block).bottom());
        panel.bounds.adjust(0, -space::S, 0, space::L);
        if (panel.bounds.bottom() >= 0)
            panels.append(panel);
    }
    return panels;
}

void MarkdownView::copyCode(const QString &code)
{
    QApplication::clipboard()->setText(code);
    emit codeCopied();
}

qsizetype MarkdownView::inSource(int position) const
{
    return markdown::sourcePosition(m_source, document()->toRawText(), position);
}

void MarkdownView::paintEvent(QPaintEvent *event)
{
    // A document can only fill each line on its own, so code's panel and a quotation's bar are painted behind it.
    const theme::Colors &colors = theme::colors();
    QPainter painter(viewport());
    for (const CodePanel &panel : codePanels()) {
        paint::roundedRect(painter, panel.bounds, colors.hover, space::S);
        theme::paintIcon(painter, panel.copyButton().adjusted(5, 5, -5, -5), Icon::Copy, colors.secondary);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const std::optional<bool> isTicked = markdown::isTicked(block);
        const bool isQuoted = block.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel);
        if (!isTicked && !isQuoted)
            continue;
        const QRectF bounds = boundsOf(block);
        if (bounds.top() > viewport()->height())
            break;
        if (isTicked)
            paint::tickBox(painter, boxOf(block), *isTicked);
        if (isQuoted)
            paint::roundedRect(painter, {bounds.topLeft(), QSizeF(3, bounds.height())}, colors.border, 1.5);
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

void MarkdownView::mouseReleaseEvent(QMouseEvent *event)
{
    const bool isOnLink = !anchorAt(event->pos()).isEmpty();
    QTextBrowser::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || textCursor().hasSelection() || isOnLink)
        return;
    for (const CodePanel &panel : codePanels()) {
        if (panel.copyButton().contains(event->pos()))
            return copyCode(panel.text);
    }
    const QTextCursor clicked = cursorForPosition(event->pos());
    const QTextBlock block = clicked.block();
    if (!markdown::isTicked(block) || !boxOf(block).contains(event->position())) {
        emit editRequested(clicked.atEnd() ? m_source.size() : inSource(clicked.position()), event->pos().y());
        return;
    }
    qsizetype before = 0;
    for (QTextBlock earlier = block.previous(); earlier.isValid(); earlier = earlier.previous())
        before += markdown::isTicked(earlier) ? 1 : 0;
    const QList<qsizetype> boxes = markdown::boxesIn(m_source);
    // Only if the source has as many as were rendered is it sure which is which.
    qsizetype all = before;
    for (QTextBlock later = block; later.isValid(); later = later.next())
        all += markdown::isTicked(later) ? 1 : 0;
    if (boxes.size() == all)
        emit boxClicked(boxes[before]);
    else
        emit editRequested(inSource(block.position()));
}

void MarkdownView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu(event->pos());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const CodePanel &panel : codePanels()) {
        menu->addAction(theme::icon(Icon::Copy), tr("Copy Code: %1").arg(controls::menuText(panel.text)), this,
                        [this, code = panel.text] { copyCode(code); });
    }
    menu->popup(event->globalPos());
}

void MarkdownView::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !textCursor().hasSelection())
        emit editRequested(m_source.size());
    else
        QTextBrowser::keyPressEvent(event);
}

void MarkdownView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) && !m_source.isEmpty())
        rebuild();
}

} // namespace daybook
