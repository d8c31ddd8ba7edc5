#pragma once

#include "core/base/Strings.h"

#include <optional>

/// What can be told of Markdown's source without rendering it.
namespace daybook::markdown {

/// Follows fenced code from line to line.
struct Fence
{
    QString opening; ///< The line that opened it, or empty outside code.

    bool isOpen() const { return !opening.isEmpty(); }
    QString language() const;
    /// Takes the next line. Returns whether that opens or closes a fence.
    bool take(QStringView line);
};

/// The start of a line of a list or a quotation.
struct LineStart
{
    QString indent;
    QString marker; ///< Such as `- `, `12. ` or `> `.
    QString box;    ///< `[ ] `, `[x] ` or empty.

    static std::optional<LineStart> of(const QString &line);
    qsizetype size() const { return indent.size() + marker.size() + box.size(); }
    /// What the following line starts with.
    QString next() const;
};

/// A stretch of a long text that can be rendered by itself.
struct Part
{
    qsizetype start = 0;
    qsizetype length = 0;
    QString lead; ///< Opens the fence again that it starts in.
};

/// At least one, none much longer than `length`. They end at a blank line outside code where there is one.
QList<Part> partsOf(const QString &source, qsizetype length);

/// The place between the brackets of each list item's box.
QList<qsizetype> boxesIn(const QString &source);

/// Where the source has what its rendered text has at `position`.
qsizetype sourcePosition(const QString &source, const QString &rendered, qsizetype position);

} // namespace daybook::markdown
