#pragma once

#include "core/base/Json.h"

#include <QSet>

namespace daybook::transfer {

struct MarkdownFile
{
    /// The YAML front matter.
    Json fields = Json::object();
    QString body;
    /// Why the front matter was not read. It is then still at the top of `body`.
    QString fault;
    QString encoding; ///< Of the file that it was read from.
};

bool isMarkdownName(const QString &name);

/// What stands between two rules is part of the body, unless it is a YAML mapping that says all of it.
MarkdownFile splitFrontMatter(QString text);

/// Without case, to tell whether one text says anything that another does not.
QSet<QString> wordsIn(const QString &text);

/// The front matter for an object, with both of its `---` lines.
std::string frontMatterText(const Json &fields);

/// The first line of an exported Markdown document, by which an import knows that it is not a note.
constexpr std::string_view DocumentMark = "<!-- A Daybook export for reading -->";

} // namespace daybook::transfer
