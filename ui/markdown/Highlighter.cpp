#include "ui/markdown/Highlighter.h"

#include "ui/markdown/CodeColors.h"
#include "ui/theme/Theme.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace daybook::markdown {
namespace {

using Ranges = QList<QTextLayout::FormatRange>;

constexpr qsizetype LongestStyledLine = 5'000;

QTextCharFormat &addRange(Ranges &ranges, qsizetype start, qsizetype length)
{
    ranges.append({int(start), int(length), {}});
    return ranges.last().format;
}

void styleSpans(Ranges &ranges, const QString &line, qsizetype from)
{
    static const QRegularExpression span(
        uR"((?<code>(?<c>`+)[^`].*?\k<c>)|(?<bold>(?<b>\*\*|(?<!\w)__)(?=\S).+?\k<b>)|(?<struck>(?<s>~~).+?~~))"
        uR"(|(?<italic>(?<i>\*|(?<!\w)_)(?=[^\s*_]).*?(?<=\S)\k<i>(?!\w))|(?<link>\[\[[^\]]+\]\]|\[[^\]]*\](?<url>\([^)]*\))|https?://\S+))"_s);
    const theme::Colors &c = theme::colors();
    for (const QRegularExpressionMatch &match : span.globalMatch(line, from)) {
        QTextCharFormat &format = addRange(ranges, match.capturedStart(), match.capturedLength());
        if (match.hasCaptured(u"code")) {
            format.setFont(theme::font(theme::Text::Code));
            format.setBackground(c.fill);
        } else if (match.hasCaptured(u"link")) {
            format.setForeground(c.accent);
        } else if (match.hasCaptured(u"bold")) {
            format.setFontWeight(QFont::DemiBold);
        } else {
            match.hasCaptured(u"struck") ? format.setFontStrikeOut(true) : format.setFontItalic(true);
        }
        const qsizetype mark = match.capturedLength(u"c") + match.capturedLength(u"b") + match.capturedLength(u"s")
                               + match.capturedLength(u"i");
        const qsizetype tail = mark + match.capturedLength(u"url");
        addRange(ranges, match.capturedStart(), mark).setForeground(c.secondary);
        addRange(ranges, match.capturedEnd() - tail, tail).setForeground(c.secondary);
    }
    ranges.removeIf([](const QTextLayout::FormatRange &range) { return range.length == 0; });
}

Ranges stylesOf(const QString &line, Fence fence)
{
    static const QRegularExpression heading(u"^#{1,6} "_s);
    const theme::Colors &c = theme::colors();
    Ranges ranges;
    if (const bool isFenceLine = fence.take(line); isFenceLine || fence.isOpen()) {
        QTextCharFormat &format = addRange(ranges, 0, line.size());
        format.setFont(theme::font(theme::Text::Code));
        format.setForeground(isFenceLine ? c.secondary : c.text);
        return isFenceLine ? ranges : ranges + codeColors(line, fence.language());
    }
    qsizetype marks = heading.match(line).capturedLength();
    if (marks > 0) {
        addRange(ranges, 0, line.size()).setFont(theme::font(marks <= 3 ? theme::Text::Heading : theme::Text::Strong));
    } else if (const auto start = LineStart::of(line)) {
        marks = start->size();
        if (start->marker.startsWith(u'>'))
            addRange(ranges, 0, line.size()).setForeground(c.secondary);
    }
    addRange(ranges, 0, marks).setForeground(c.accent);
    styleSpans(ranges, line.left(LongestStyledLine), marks);
    return ranges;
}

} // namespace

Highlighter::Highlighter(QPlainTextEdit &field) : QObject(&field), m_field(field)
{
    connect(field.document(), &QTextDocument::contentsChange, this, [this](int position) {
        const qsizetype unchanged = m_field.document()->findBlock(position).blockNumber() + 1;
        m_fences.resize(std::min(m_fences.size(), unchanged));
        schedule();
    });
    connect(field.verticalScrollBar(), &QScrollBar::valueChanged, this, &Highlighter::schedule);
}

Fence Highlighter::fenceBefore(const QTextBlock &block)
{
    if (m_fences.isEmpty())
        m_fences.append(Fence());
    for (QTextBlock known = block.document()->findBlockByNumber(int(m_fences.size()) - 1);
         m_fences.size() <= block.blockNumber(); known = known.next()) {
        Fence fence = m_fences.last();
        fence.take(known.text());
        m_fences.append(fence);
    }
    return m_fences[block.blockNumber()];
}

void Highlighter::schedule()
{
    if (!std::exchange(m_isScheduled, true))
        QMetaObject::invokeMethod(this, &Highlighter::highlightVisible, Qt::QueuedConnection);
}

void Highlighter::highlightVisible()
{
    m_isScheduled = false;
    const int most = m_field.viewport()->height() / m_field.fontMetrics().height() + 2;
    QTextBlock block = m_field.cursorForPosition({0, 0}).block();
    for (int count = 0; block.isValid() && count < most; ++count, block = block.next()) {
        QTextLayout *layout = block.layout();
        // An input method has formats of its own there.
        if (!layout->preeditAreaText().isEmpty())
            continue;
        if (const Ranges ranges = stylesOf(block.text(), fenceBefore(block)); ranges != layout->formats()) {
            layout->setFormats(ranges);
            m_field.document()->markContentsDirty(block.position(), block.length());
        }
    }
}

} // namespace daybook::markdown
