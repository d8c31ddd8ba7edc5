#pragma once

#include "core/base/Strings.h"

#include <QStringList>

/// Reads what a failed program printed.
namespace daybook::errortext {

/// A line that names a failure, without what differs each time: folders, line numbers, addresses, ids and times.
struct Line
{
    QString text;
    QStringList
        names; ///< Folded. What it is about, such as a quoted name or a code. With another, it is another error.
};

/// The few lines that best name the failure, the likeliest first. Of very long output only the two ends are read.
QList<Line> linesOf(const QString &output);

/// Without the frames of a stack, which different errors share.
QString withoutFrames(const QString &text);

/// Whether the text holds a program's error message, and does not just speak of one.
bool isPasted(const QString &text);
/// Whether it is an error message or a frame of a stack.
bool isOutput(const QString &line);
/// Whether it speaks of a failure at all.
bool isAboutFailure(const QString &text);

/// The first and the last `length` characters, with a line break between them.
QString bothEnds(const QString &text, qsizetype length);

} // namespace daybook::errortext
