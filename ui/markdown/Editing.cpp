#include "ui/markdown/Editing.h"

#include "ui/markdown/Source.h"

#include <QTextBlock>
#include <QTextDocument>

namespace daybook::markdown {
namespace {

/// As wide as any item's marker up to `99. `, so that what is shifted counts as inside that item.
constexpr int LevelWidth = 4;

QTextCursor spanOf(const QTextCursor &in, qsizetype start, qsizetype end)
{
    QTextCursor span = in;
    span.setPosition(int(std::max<qsizetype>(start, 0)));
    span.setPosition(int(std::min<qsizetype>(end, in.document()->characterCount() - 1)), QTextCursor::KeepAnchor);
    return span;
}

void surround(QTextCursor &cursor, const QString &before, const QString &after)
{
    const QString inner = cursor.selectedText();
    const int start = cursor.selectionStart() + int(before.size());
    cursor.insertText(before + inner + after);
    cursor = spanOf(cursor, start, start + inner.size());
}

qsizetype indentOf(const QString &line)
{
    return std::ranges::find_if(line, [](QChar unit) { return !unit.isSpace(); }) - line.begin();
}

} // namespace

bool continueList(QTextCursor &cursor)
{
    const QString line = cursor.block().text();
    const auto start = LineStart::of(line);
    if (!start || cursor.hasSelection() || cursor.positionInBlock() < start->size())
        return false;
    if (line.size() > start->size()) {
        cursor.insertText(u'\n' + start->next());
    } else if (!shiftLines(cursor, false)) {
        // The blank line keeps what follows out of the last item.
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText(u"\n"_s);
    }
    return true;
}

void continueCode(QTextCursor &cursor)
{
    const QString line = cursor.block().text().left(cursor.positionInBlock());
    cursor.insertText(u'\n' + line.first(indentOf(line)));
}

bool shiftLines(QTextCursor &cursor, bool isInward)
{
    const int end = std::max(cursor.selectionStart(), cursor.selectionEnd() - 1);
    const int last = cursor.document()->findBlock(end).blockNumber();
    bool hasShifted = false;
    cursor.beginEditBlock();
    for (QTextBlock block = cursor.document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        const QString line = block.text();
        const qsizetype removed = isInward                 ? 0
                                  : line.startsWith(u'\t') ? 1
                                                           : std::min<qsizetype>(indentOf(line), LevelWidth);
        spanOf(cursor, block.position(), block.position() + removed)
            .insertText(QString(isInward ? LevelWidth : 0, u' '));
        hasShifted |= isInward || removed > 0;
    }
    cursor.endEditBlock();
    return hasShifted;
}

void toggleMarks(QTextCursor &cursor, const QString &mark)
{
    const qsizetype size = mark.size();
    const int caret = cursor.position();
    const auto textAt = [&](qsizetype start) { return spanOf(cursor, start, start + size).selectedText(); };
    if (!cursor.hasSelection() && !cursor.atBlockStart() && textAt(caret) == mark && textAt(caret - size) != mark)
        return cursor.setPosition(caret + int(size)); // Typing goes on after the marks.
    if (!cursor.hasSelection() && cursor.document()->characterAt(caret).isLetterOrNumber())
        cursor.select(QTextCursor::WordUnderCursor);

    // Marks beside a space would be no marks.
    const QString selected = cursor.selectedText();
    const qsizetype start = cursor.selectionStart() + indentOf(selected);
    const QString inner = selected.trimmed();
    cursor = spanOf(cursor, start, start + inner.size());
    if (start < size || textAt(start - size) != mark || textAt(start + inner.size()) != mark)
        return surround(cursor, mark, mark);
    spanOf(cursor, start - size, start + inner.size() + size).insertText(inner);
    cursor = spanOf(cursor, start - size, start - size + inner.size());
}

void toggleCode(QTextCursor &cursor)
{
    if (!cursor.selectedText().contains(QChar::ParagraphSeparator) && !cursor.block().text().isEmpty())
        return toggleMarks(cursor, u"`"_s);
    const QTextBlock last = cursor.document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1));
    cursor = spanOf(cursor, cursor.document()->findBlock(cursor.selectionStart()).position(),
                    last.position() + last.length() - 1);
    surround(cursor, u"```\n"_s, last.next().isValid() ? u"\n```"_s : u"\n```\n"_s);
}

void makeLink(QTextCursor &cursor, const QString &address)
{
    const QString selected = cursor.selectedText();
    const int start = cursor.selectionStart();
    if (selected.startsWith(u"http://") || selected.startsWith(u"https://")) {
        cursor.insertText(u"[](%1)"_s.arg(selected));
        return cursor.setPosition(start + 1);
    }
    cursor.insertText(u"[%1](%2)"_s.arg(selected, address));
    cursor.setPosition(selected.isEmpty() ? start + 1 : cursor.position() - (address.isEmpty() ? 1 : 0));
}

void toggleBox(QTextCursor &cursor)
{
    const QTextBlock block = cursor.block();
    const LineStart old = LineStart::of(block.text()).value_or(LineStart());
    const QString marker = old.marker.isEmpty() || old.marker.startsWith(u'>') ? old.marker + u"- "_s : old.marker;
    spanOf(cursor, block.position(), block.position() + old.size())
        .insertText(old.indent + marker + (old.box == u"[ ] " ? u"[x] "_s : u"[ ] "_s));
}

} // namespace daybook::markdown
