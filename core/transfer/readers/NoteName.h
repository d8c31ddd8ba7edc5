#pragma once

#include "core/transfer/text/DateSpelling.h"

/// What the name of a Markdown file says.
namespace daybook::transfer {

/// Notion ends the name of each page and folder with its id.
QString withoutNotionId(const QString &name);

/// Logseq spells the `/` of a page's name as `___` or `%2F`.
QString logseqPageName(const QString &stem);

/// The day of a daily note, from a name such as `2024-03-05 Tuesday`, `2024_03_05`, `20240305` or `March 5th, 2024`, or
/// from folders such as `2024/03/05`. `stem` is its path below `root`, without the extension.
SpelledDate dateInNoteName(const QString &root, const QString &stem, const QTimeZone &zone,
                           std::optional<DateOrder> order);

} // namespace daybook::transfer
