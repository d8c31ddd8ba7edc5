#pragma once

#include "core/standing/Standing.h"
#include "mcp/tools/Session.h"

namespace daybook::mcp {

/// Puts a backslash before any line that would pass for an entry's heading.
QString withHeadingsEscaped(QString text);

/// The standing of records as the session's client may know it, with their files as its checkout has them.
Standings standingsFor(const Session &session);

/// `**[42]** Title`, a line with the local time, project, tags and whether it is still true, and then `text`.
QString entryText(const Record &entry, const Standing &standing, const Clock &clock, const QString &text);
/// ` | open | confirmed` and the like, for the line of a record of any kind. Mostly empty.
QString standingText(const Record &record, const Standing &standing);
/// A line each for its properties, its links and what links to it, each after a line feed. Mostly empty.
QString tiesText(const Record &record, const Standing &standing);

/// The entry with its whole description and its ties.
Result<QString> wholeEntryText(const Session &session, const Record &entry);
/// The entries as lists show them, a long description shortened and marked.
Result<QStringList> listedEntryTexts(const Session &session, const QList<Record> &entries);

} // namespace daybook::mcp
