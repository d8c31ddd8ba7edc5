#pragma once

#include "core/records/Record.h"

/// Records, counts and paths as the window words them.
namespace daybook::wording {

/// `Entry 42`, `Memory` or `Note 3`.
QString nameOf(const Record &record);
/// `To do`, `Done` or empty.
QString statusOf(const Content &content);
/// `Commit`, `Conversation` or empty: what kind of history an entry was imported from.
QString sourceOf(const Content &content);
/// Its title as a heading, and its text.
QString asMarkdown(const Content &content);
/// Text as Markdown that shows just that text.
QString markdownLiteral(QString text);
/// `Added an entry` or `Edited a note`: what a save did.
QString describeSave(Kind kind, bool wasNew);
/// `1 entry`, `1,204 entries`: unlike counted(), in the user's locale.
QString quantity(qint64 count, const QString &singular, const QString &plural);
/// The parts that are not empty, with a dot between each two.
QString dotted(QStringList parts);
/// A path as people write it, with `~` for the home folder.
QString displayPath(const QString &path);

} // namespace daybook::wording
