#include "ui/editor/MarkdownView.h"

#include "core/base/Folding.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Painting.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextList>
#include <QTextTable>

namespace daybook {
namespace {

/// Markdown would join the lines of a paragraph, but people and agents who break a line mean it.
QString withLineBreaksKept(const QString &source)
{
    static const QRegularExpression fence(u"^\\s*(```|~~~)"_s);
    static const QRegularExpression standsAlone(u"^(\\s*$|#|\\t| {4}|[-=*_ ]+$|\\[.*\\]:)|\\|"_s);
    static const QRegularExpression startsBlock(u"^(\\s|>|[-+*]\\s|\\d+[.)]\\s)"_s);

    QString result;
    bool isFenced = false;
    bool canContinue = false;
    for (const QString &line : QString(source).remove(u'\r').split(u'\n')) {
        const bool isFence = fence.match(line).hasMatch();
        const bool isProse = !isFenced && !isFence && !standsAlone.match(line).hasMatch();
        result +=
            canContinue && isProse && !startsBlock.match(line).hasMatch() ? QChar::LineSeparator : QChar::LineFeed;
        result += line;
        isFenced = isFenced != isFence;
        canContinue = isProse;
    }
    return result;
}

/// A private-use character that the text lacks.
QChar unusedCharacter(const QString &text)
{
    char16_t code = 0xe000;
    while (code < 0xf8ff && text.contains(QChar(code)))
        ++code;
    return code;
}

bool isCodeBlock(const QTextBlock &block)
{
    return block.isValid()
           && (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)
               || block.blockFormat().nonBreakableLines());
}

void styleParagraph(const QTextBlock &block, const QFont &code)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isFirst = !block.previous().isValid();
    const bool isTight = cursor.currentTable() || (block.textList() && block.next().textList());
    format.setLineHeight(isCodeBlock(block) ? 100 : 128, QTextBlockFormat::ProportionalHeight);
    format.setTopMargin(format.headingLevel() > 0 && !isFirst ? space::L : 0);
    format.setBottomMargin(isTight || format.headingLevel() > 0 ? space::XS : space::M);
    if (cursor.currentTable()) {
        format.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
        format.setBottomMargin(0);
    } else if (isCodeBlock(block)) {
        format.setNonBreakableLines(false);
        format.setProperty(QTextFormat::BlockCodeLanguage, u"text"_s);
        format.setLeftMargin(space::M);
        format.setRightMargin(space::M);
        format.setTopMargin(isCodeBlock(block.previous()) ? 0 : space::XL);
        format.setLineHeight(QFontMetrics(code).height() + space::XS, QTextBlockFormat::MinimumHeight);
        format.setBottomMargin(isCodeBlock(block.next()) ? 0 : space::XL + space::XS);
    } else if (const int depth = format.intProperty(QTextFormat::BlockQuoteLevel); depth > 0) {
        format.setLeftMargin(depth * space::L);
        format.setRightMargin(0);
    }
    cursor.setBlockFormat(format);
}

void styleRuns(const QTextBlock &block, const QFont &code)
{
    const int heading = block.blockFormat().headingLevel();
    for (const QTextLayout::FormatRange &run : block.textFormats()) {
        QTextCharFormat format = run.format;
        if (heading > 0) {
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setFont(theme::font(heading <= 2 ? theme::Text::Heading : theme::Text::Strong));
        } else if (isCodeBlock(block) || format.fontFixedPitch() || format.font().families() == code.families()) {
            format.setFont(code);
            if (!isCodeBlock(block))
                format.setBackground(theme::colors().fill);
        }
        if (format.isAnchor())
            format.setForeground(theme::colors().accent);
        else if (block.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel))
            format.setForeground(theme::colors().secondary);
        if (format != run.format) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + run.start);
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(format);
        }
    }
}

void styleTables(const QTextDocument &document)
{
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme::colors().border);
            format.setCellPadding(6);
            format.setCellSpacing(0);
            format.setTopMargin(space::S);
            format.setBottomMargin(space::M);
            table->setFormat(format);
        }
    }
}

} // namespace

MarkdownView::MarkdownView(QWidget *parent) : QTextBrowser(parent)
{
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setCursor(Qt::IBeamCursor);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl &link) {
        if (mayOpen(link))
            QDesktopServices::openUrl(link);
    });
    connect(this, &QTextBrowser::highlighted, this,
            [this](const QUrl &link) { setToolTip(controls::toolTipText(link.toDisplayString())); });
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
    // The parser never sees the start of an image, so it stays text.
    const QString imageStart = u"!["_s;
    const QString standIn(unusedCharacter(m_source));
    // A document that is on show would be laid out again at each step.
    QTextDocument &text = *new QTextDocument(this);
    text.setUndoRedoEnabled(false);
    text.setDefaultFont(font());
    text.setDocumentMargin(2);
    text.setIndentWidth(space::XL);
    text.setMarkdown(withLineBreaksKept(m_source).replace(imageStart, standIn),
                     QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                         | QTextDocument::MarkdownNoHTML);

    QTextCursor edit(&text);
    edit.beginEditBlock();
    for (QTextCursor found = text.find(standIn); !found.isNull(); found = text.find(standIn, found))
        found.insertText(imageStart);
    const QFont code = theme::font(theme::Text::Code);
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        styleParagraph(block, code);
        styleRuns(block, code);
    }
    styleTables(text);
    // The first block's own top margin does not count.
    QTextFrameFormat page = text.rootFrame()->frameFormat();
    page.setTopMargin(isCodeBlock(text.begin()) ? space::M : 2);
    page.setBottomMargin(space::L);
    text.rootFrame()->setFrameFormat(page);
    edit.endEditBlock();

    setExtraSelections({});
    setDocument(&text);
    delete std::exchange(m_rendered, &text);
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
}

void MarkdownView::paintEvent(QPaintEvent *event)
{
    // A document can only fill each line on its own, so code's panel and a quotation's bar are painted behind it.
    QPainter painter(viewport());
    const auto boundsOf = [this](const QTextBlock &block) {
        QRectF bounds =
            document()->documentLayout()->blockBoundingRect(block).translated(0, -verticalScrollBar()->value());
        bounds.setLeft(2);
        bounds.setRight(viewport()->width() - 2);
        return bounds;
    };
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const bool isQuoted = block.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel);
        if (!isQuoted && !isCodeBlock(block))
            continue;
        QRectF bounds = boundsOf(block);
        if (bounds.top() > viewport()->height() + space::S)
            break;
        if (isCodeBlock(block)) {
            while (isCodeBlock(block.next()))
                block = block.next();
            bounds.setBottom(boundsOf(block).bottom());
            paint::roundedRect(painter, bounds.adjusted(0, -space::S, 0, space::L), theme::colors().hover, space::S);
        } else {
            paint::roundedRect(painter, {bounds.topLeft(), QSizeF(3, bounds.height())}, theme::colors().border, 1.5);
        }
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

void MarkdownView::mouseReleaseEvent(QMouseEvent *event)
{
    QTextBrowser::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && anchorAt(event->pos()).isEmpty()) {
        const QTextCursor clicked = cursorForPosition(event->pos());
        emit editRequested(clicked.atEnd() ? QString() : clicked.block().text().left(clicked.positionInBlock()));
    }
}

void MarkdownView::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !textCursor().hasSelection())
        emit editRequested({});
    else
        QTextBrowser::keyPressEvent(event);
}

void MarkdownView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_source.isEmpty())
        rebuild();
}

} // namespace daybook
