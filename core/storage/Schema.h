#pragma once

#include "core/storage/Connection.h"

/// The store's format and its migrations. docs/store-format.md describes the tables.
namespace daybook::schema {

enum class FileKind {
    Empty,
    ClaudeJournal, ///< Written by claude-journal-mcp and not adopted yet.
    Older,
    Current,
};

int currentVersion();

/// What the file is. A newer or a foreign file is an error. Changes nothing.
Result<FileKind> identify(Connection &sql);

/// Brings the file to the current version, inside the caller's transaction.
void migrate(Connection &sql);

} // namespace daybook::schema
