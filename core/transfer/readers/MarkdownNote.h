#pragma once

#include "core/base/Limits.h"
#include "core/transfer/readers/Reader.h"
#include "core/transfer/text/FrontMatter.h"

#include <QFileInfo>

/// One Markdown file as a record: a note of Obsidian, Logseq, Notion or anyone, or a file of a folder export.
namespace daybook::transfer {

/// The longest body even in UTF-32, and its front matter.
constexpr qint64 LargestMarkdownFile = limits::BodyBytes * 5;

Result<MarkdownFile> readMarkdown(TextFile &text);
Result<MarkdownFile> readMarkdown(const QString &path, const ImportOptions &options);

/// What is known of a note besides its text.
struct NoteContext
{
    QFileInfo info;
    QTimeZone zone;
    std::optional<DateOrder> dateOrder;
    std::optional<Instant> dayInName;
    bool isLogseq = false;
};

/// A file of a folder export names its kind.
std::optional<Kind> exportedKind(const MarkdownFile &file);

Result<Incoming> markdownRecord(const MarkdownFile &file, const NoteContext &context);

} // namespace daybook::transfer
