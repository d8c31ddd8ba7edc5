#pragma once

#include "core/records/Record.h"

namespace daybook::mcp {

/// Puts a backslash before any line that would pass for an entry's heading.
QString withHeadingsEscaped(QString text);

/// `**[42]** Title`, a line with the local time, project and tags, and then `text`.
QString entryText(const Record &entry, const Clock &clock, const QString &text);

/// The entry with its whole description.
QString wholeEntryText(const Record &entry, const Clock &clock);
/// The entry as lists show it, a long description shortened and marked.
QString listedEntryText(const Record &entry, const Clock &clock);

} // namespace daybook::mcp
