#pragma once

#include <QTextBlock>
#include <QTextDocument>

#include <memory>

namespace daybook::markdown {

/// A `[[name]]` becomes a link with this scheme, and its percent-encoded name.
constexpr QLatin1StringView NameScheme("name");
constexpr QLatin1StringView RecordScheme("record");

/// Markdown for a link to a record by its id, which shows `text` as it is.
QString recordLink(const QString &text, qint64 record);

/// Stored Markdown as GitHub shows it, in the theme's look, but with its line breaks kept. HTML and images stay text.
std::unique_ptr<QTextDocument> render(const QString &source, const QFont &font);

bool isCodeBlock(const QTextBlock &block);
/// Nothing unless the block is an item with a box, which is left for the view to paint.
std::optional<bool> isTicked(const QTextBlock &block);

} // namespace daybook::markdown
