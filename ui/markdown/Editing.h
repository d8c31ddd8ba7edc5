#pragma once

#include <QTextCursor>

/// What the keys of a Markdown editor do. Each is one step for Undo, and leaves the cursor where typing goes on.
namespace daybook::markdown {

/// Starts the next item of a list or quotation, or ends the list at an empty one. False if the line is in neither.
bool continueList(QTextCursor &cursor);
/// Breaks a line of code, keeping its indentation.
void continueCode(QTextCursor &cursor);
/// Shifts the selected lines by one level. False if none could go further left.
bool shiftLines(QTextCursor &cursor, bool isInward);
/// Puts `mark` around the selection or the word, or takes it away.
void toggleMarks(QTextCursor &cursor, const QString &mark);
/// Backticks, or a fence around several lines or on an empty one.
void toggleCode(QTextCursor &cursor);
/// Makes a link of the selection. `address` may be empty.
void makeLink(QTextCursor &cursor, const QString &address);
/// Ticks or unticks the line's box, or gives it one.
void toggleBox(QTextCursor &cursor);

} // namespace daybook::markdown
