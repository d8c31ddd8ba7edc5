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

/// A tool that changes `journal_entries` by making it anew drops the triggers that note what other programs write.
bool hasJournalTriggers(Connection &sql);
/// Throws StorageFailure if the table itself is gone.
void restoreJournalTriggers(Connection &sql);

/// A store of version 1 goes on calling itself that after its migration. A Daybook 0.1.0 that still has it open would
/// otherwise ask for an update, when it only needs a restart; this way all that it tries fails with that advice.
bool hidesVersion(Connection &sql);
/// Ends that, once no other program has the file open.
void stateVersion(Connection &sql);

} // namespace daybook::schema
