#pragma once

#include "core/records/Record.h"

/// `[[Title]]` and `[[42]]` in a record's text, as Obsidian writes them. core/standing finds what they lead to.
namespace daybook::linktext {

/// The same for all spellings of a name.
QString keyOf(const QString &name);

/// The key of each link in the title and the text, once, in order. `[[Name#Heading|shown]]` counts as `[[Name]]`, and
/// brackets in code are no link.
QStringList keysIn(const Content &content);

/// The keys of its title and of the names in its `aliases` property.
QStringList namesOf(const Record &record);

/// `note` for `folder/note.md`, as a link may name a file.
QString lastPartOf(const QString &key);

/// The record that Content::links has for a key, or null.
QUuid boundTo(const Content &content, const QString &key);
void bind(Content &content, const QString &key, const QUuid &target);

} // namespace daybook::linktext
