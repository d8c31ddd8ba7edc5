#pragma once

#include "core/base/Result.h"

#include <functional>

/// Where Daybook keeps things. All of them follow HOME and the XDG variables, or what follow() gave.
namespace daybook::paths {

/// Expands a leading `~` and makes the path absolute. A relative one starts from `folder`, by default the current one.
QString expand(const QString &path, const QString &folder = {});

/// Expands the path, and follows its links as far as it exists.
QString canonical(const QString &path);

/// The `daybook` beside the running program.
QString commandLineProgram();

/// Daybook's own folders, where they are not the usual ones. Each may be empty.
struct Folders
{
    QString config;
    QString state;

    bool operator==(const Folders &) const = default;
};

/// Those that the environment names.
Folders foldersOfEnvironment();
/// Has `source` asked, at each use and on any thread, for the folders that the environment does not name. Call it
/// before any thread starts.
void follow(std::function<Folders()> source);

/// The INI file that both programs read, through SettingsFile.
QString configFile();

/// The folder for what belongs to this machine and must not travel with a store.
QString stateFolder();

/// The folder for this user's sockets. It is the same for a client that was started with a bare environment.
QString runtimeFolder();

/// A short name for a store, the same by whichever link it is reached, for naming files that belong to it.
QString storeKey(const QString &storePath);

/// The folder that holds a store's backups.
QString backupFolder(const QString &storePath);

/// Creates a folder and its missing parents, for this user alone.
Result<> makePrivateFolder(const QString &path);

} // namespace daybook::paths
