#pragma once

#include "core/base/Result.h"

/// Where Daybook keeps things. All of them follow HOME and the XDG variables.
namespace daybook::paths {

/// Expands a leading `~` and makes the path absolute. A relative one starts from `folder`, by default the current one.
QString expand(const QString &path, const QString &folder = {});

/// The `daybook` beside the running program.
QString commandLineProgram();

/// The INI file that both programs read, through QSettings.
QString configFile();

/// The folder for what belongs to this machine and must not travel with a store.
QString stateFolder();

/// The store to use: `requested` (from --db), else JOURNAL_DB_PATH, else the setting, else ~/.claude/journal.db.
QString store(const QString &requested = {});

/// Makes `path` the store that is used when none is asked for.
Result<> setDefaultStore(const QString &path);

/// A short name for a store, the same by whichever link it is reached, for naming files that belong to it.
QString storeKey(const QString &storePath);

/// The folder that holds a store's backups.
QString backupFolder(const QString &storePath);

/// Creates a folder and its missing parents, for this user alone.
Result<> makePrivateFolder(const QString &path);

} // namespace daybook::paths
