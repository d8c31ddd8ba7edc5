#pragma once

#include "core/transfer/writers/Selection.h"

/// One function for each format in docs/formats.md. Each writes to `path`, and throws StorageFailure if it cannot.
namespace daybook::transfer {

void writeJson(Selection &selection, const Clock &clock, const QString &path);
void writeCsv(Selection &selection, const QString &path);
/// For a time range, a report that is grouped by project.
void writeMarkdown(Selection &selection, const Clock &clock, const QString &path);
void writeMarkdownFolder(Selection &selection, const Clock &clock, const QString &path);

/// Reads the store through a connection of its own, so it makes its own Selection.
/// `store` is a Connection::location().
Tally writeDatabase(const QString &store, const Caller &caller, const ExportOptions &options, const QString &path);

} // namespace daybook::transfer
