#include "ui/markdown/Rendering.h"

#include "ui/markdown/CodeColors.h"
#include "ui/markdown/Source.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Wording.h"

#include <QRegularExpression>
#include <QTextCursor>
#include <QTextList>
#include <QTextTable>
#include <QUrl>

namespace daybook::markdown {
namespace {

constexpr int BoxProperty = QTextFormat::UserProperty;

/// GitHub's dialect without two things that Qt adds to it: `_x_` as underlining, and front matter.
constexpr auto Dialect = QTextDocument::MarkdownFeatures::fromInt(
    (QTextDocument::MarkdownDialectGitHub | int(QTextDocument::MarkdownNoHTML)) & ~0x4000 & ~0x100000);

/// Private-use characters that the text lacks, to carry things past the parser.
struct StandIns
{
    QChar imageStart; ///< The parser never sees the start of an image, so that stays text.
    QChar spacer;     ///< A paragraph before each table, whose first cell Qt would give the format of what precedes it.

    explicit StandIns(const QString &text)
    {
        char16_t code = 0xe000;
        for (QChar *standIn : {&imageStart, &spacer}) {
            while (code < 0xf8fe && text.contains(QChar(code)))
                ++code;
            *standIn = code++;
        }
    }
};

QString withNameLinks(const QString &line)
{
    static const QRegularExpression link(uR"((`+).*?\1|(?<!\\)\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]+))?\]\])"_s);
    QString result;
    qsizetype next = 0;
    for (const QRegularExpressionMatch &match : link.globalMatch(line)) {
        if (!match.hasCaptured(2))
            continue;
        result += line.sliced(next, match.capturedStart() - next)
                  + u"[%1](%2:%3)"_s.arg(match.captured(match.lastCapturedIndex()), NameScheme,
                                         QString::fromLatin1(QUrl::toPercentEncoding(match.captured(2))));
        next = match.capturedEnd();
    }
    return result + line.sliced(next);
}

/// Markdown would join the lines of a paragraph, but people and agents who break a line mean it.
QString prepared(const QString &source, const StandIns &standIns)
{
    static const QRegularExpression standsAlone(u"^(\\s*$|#|\\t| {4}|[-=*_ ]+$|\\[.*\\]:)|\\|"_s);
    static const QRegularExpression startsBlock(u"^(\\s|>|[-+*]\\s|\\d+[.)]\\s)"_s);
    static const QRegularExpression belowHeader(uR"(^(?=.*\|)(?=.*-)[-:| ]+$)"_s);
    const QStringList lines = QString(source).remove(u'\r').replace(u"!["_s, standIns.imageStart).split(u'\n');
    QString result;
    Fence fence;
    bool canContinue = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString &line = lines[index];
        const bool isCode = fence.take(line) || fence.isOpen();
        const bool isProse = !isCode && !standsAlone.match(line).hasMatch();
        if (!isCode && line.contains(u'|') && !startsBlock.match(line).hasMatch() && !belowHeader.match(line).hasMatch()
            && belowHeader.match(lines.value(index + 1)).hasMatch())
            result += u"\n\n"_s + standIns.spacer + u'\n';
        result +=
            canContinue && isProse && !startsBlock.match(line).hasMatch() ? QChar::LineSeparator : QChar::LineFeed;
        const bool isIndentedCode = line.startsWith(u"    ") && !LineStart::of(line);
        result += isCode || isIndentedCode || !line.contains(u"[[") ? line : withNameLinks(line);
        canContinue = isProse;
    }
    return result;
}

QTextCursor cursorOver(const QTextBlock &block, int start, int length)
{
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + start);
    cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
    return cursor;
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
        format.setProperty(QTextFormat::BlockCodeLanguage, format.stringProperty(QTextFormat::BlockCodeLanguage));
        format.setLeftMargin(space::M);
        format.setRightMargin(space::XL + space::S);
        format.setTopMargin(isCodeBlock(block.previous()) ? 0 : space::XL);
        format.setLineHeight(QFontMetrics(code).height() + space::XS, QTextBlockFormat::MinimumHeight);
        format.setBottomMargin(isCodeBlock(block.next()) ? 0 : space::XL + space::XS);
    } else if (const int depth = format.intProperty(QTextFormat::BlockQuoteLevel); depth > 0) {
        format.setLeftMargin(depth * space::L);
        format.setRightMargin(0);
    }
    cursor.setBlockFormat(format);
}

void takeOverBox(const QTextBlock &block)
{
    const QTextBlockFormat::MarkerType marker = block.blockFormat().marker();
    if (marker == QTextBlockFormat::MarkerType::NoMarker || !block.textList())
        return;
    const int level = block.textList()->format().indent();
    QTextBlockFormat format = block.blockFormat();
    format.setMarker(QTextBlockFormat::MarkerType::NoMarker);
    format.setProperty(BoxProperty, marker == QTextBlockFormat::MarkerType::Checked);
    format.setIndent(level);
    block.textList()->remove(block);
    format.setObjectIndex(-1);
    QTextCursor(block).setBlockFormat(format);
}

void styleRuns(const QTextBlock &block, const QFont &code)
{
    const int heading = block.blockFormat().headingLevel();
    for (const QTextLayout::FormatRange &run : block.textFormats()) {
        QTextCharFormat format = run.format;
        if (heading > 0) {
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setFont(theme::font(heading <= 2 ? theme::Text::Heading : theme::Text::Strong));
        } else if (isCodeBlock(block) || format.fontFixedPitch() || format.font().family() == code.family()) {
            format.setFont(code);
            if (!isCodeBlock(block))
                format.setBackground(theme::colors().fill);
        }
        if (format.isAnchor())
            format.setForeground(theme::colors().accent);
        else if (block.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel) || isTicked(block) == true)
            format.setForeground(theme::colors().secondary);
        if (format != run.format)
            cursorOver(block, run.start, run.length).setCharFormat(format);
    }
    if (isCodeBlock(block)) {
        for (const auto &token :
             codeColors(block.text(), block.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage)))
            cursorOver(block, token.start, token.length).mergeCharFormat(token.format);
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

void shrink(const QTextBlock &spacer)
{
    QTextCursor cursor = cursorOver(spacer, 0, 1);
    cursor.removeSelectedText();
    QTextBlockFormat format;
    format.setLineHeight(1, QTextBlockFormat::FixedHeight);
    cursor.setBlockFormat(format);
}

} // namespace

QString recordLink(const QString &text, qint64 record)
{
    return u"[%1](%2:%3)"_s.arg(wording::markdownLiteral(text), RecordScheme, QString::number(record));
}

bool isCodeBlock(const QTextBlock &block)
{
    return block.isValid()
           && (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)
               || block.blockFormat().nonBreakableLines());
}

std::optional<bool> isTicked(const QTextBlock &block)
{
    const QVariant box = block.blockFormat().property(BoxProperty);
    return box.isValid() ? std::optional(box.toBool()) : std::nullopt;
}

std::unique_ptr<QTextDocument> render(const QString &source, const QFont &font)
{
    const StandIns standIns(source);
    auto text = std::make_unique<QTextDocument>();
    text->setUndoRedoEnabled(false);
    text->setDefaultFont(font);
    text->setDocumentMargin(2);
    text->setIndentWidth(space::XL);
    text->setMarkdown(prepared(source, standIns), Dialect);

    QTextCursor edit(text.get());
    edit.beginEditBlock();
    for (QTextCursor found = text->find(standIns.imageStart); !found.isNull();
         found = text->find(standIns.imageStart, found))
        found.insertText(u"!["_s);
    const QFont code = theme::font(theme::Text::Code);
    for (QTextBlock block = text->begin(); block.isValid(); block = block.next()) {
        if (block.text() == standIns.spacer) {
            shrink(block);
            continue;
        }
        styleParagraph(block, code);
        takeOverBox(block);
        styleRuns(block, code);
    }
    styleTables(*text);
    // The first block's own top margin does not count.
    QTextFrameFormat page = text->rootFrame()->frameFormat();
    page.setTopMargin(isCodeBlock(text->begin()) ? space::M : 2);
    page.setBottomMargin(space::L);
    text->rootFrame()->setFrameFormat(page);
    edit.endEditBlock();
    return text;
}

} // namespace daybook::markdown
