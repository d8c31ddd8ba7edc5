#pragma once

#include "core/base/Result.h"

#include <functional>

/// Where Daybook keeps things. All of them follow the home folder and the XDG variables, or what follow() gave. Paths
/// are written with `/` on every system.
///
/// Windows has the same folders as the others, and none below AppData: a server that a packaged Claude Desktop starts
/// would see a private copy of that, and not what the window writes there.
namespace daybook::paths {

/// HOME, or on Windows USERPROFILE, as for the clients and the tools that Daybook replaces.
QString home();

/// Expands a leading `~` and makes the path absolute. A relative one starts from `folder`, by default the current one.
QString expand(const QString &path, const QString &folder = {});
/// The same for the folder that a variable names, or else for `usual`.
QString fromEnvironment(const char *variable, const QString &usual);

/// The one name of an existing file or folder: without links, and in its own letter case. Empty if there is none.
QString real(const QString &path);
/// Expands the path, and makes it real as far as it exists.
QString canonical(const QString &path);
/// The same, but a link at its end is not followed.
QString canonicalPlace(const QString &path);

/// The folder of an absolute path, or the nearest above it that exists.
QString existingFolderOf(const QString &path);

/// An absolute path as a library must be given it that calls the system itself, such as SQLite.
QString forLibrary(const QString &path);

/// `daybook` or `daybook-gui` beside the running program, by a path that outlasts an upgrade.
QString ownProgram(const QString &name = u"daybook"_s);

/// Where desktop programs such as Claude Desktop, VS Code and Obsidian keep their settings.
QString desktopSettingsFolder();
/// On Windows, where programs keep what stays on this machine.
QString localAppData();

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
/// The same if no variable or note names another folder.
QString usualConfigFile();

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
