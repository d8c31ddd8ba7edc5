#pragma once

#include "core/base/Json.h"

namespace daybook::transfer {

struct MarkdownFile
{
    /// The YAML front matter, with every scalar as text. What is below a key is kept one level deep.
    Json fields = Json::object();
    QString body;
    /// Why the front matter was not read. It is then still at the top of `body`.
    QString fault;
    QString encoding; ///< Of the file that it was read from.
};

bool isMarkdownName(const QString &name);

/// What stands between two rules and is no YAML mapping is part of the body.
MarkdownFile splitFrontMatter(QString text);

/// The front matter for an object of scalars and lists of them, with both of its `---` lines.
std::string frontMatterText(const Json &fields);

/// The first line of an exported Markdown document, by which an import knows that it is not a note.
constexpr std::string_view DocumentMark = "<!-- A Daybook export for reading -->";

} // namespace daybook::transfer
