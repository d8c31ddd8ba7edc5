#pragma once

#include "core/base/Result.h"

#include <QIODevice>

/// What Qt does not offer about files, or offers only by opening them. Opening and closing a live SQLite file would
/// drop this process's locks on it.
namespace daybook::files {

/// Tells a file from every other, including one that takes its path later. Device numbers can change at a reboot, so
/// only `inode` is fit to be stored.
struct Identity
{
    quint64 device = 0;
    quint64 inode = 0;

    bool isNull() const { return device == 0 && inode == 0; }
    bool operator==(const Identity &) const = default;
};

/// Follows links. Null if there is no such file.
Identity identity(const QString &path);

/// The system's words for the failure of this thread's last call, with no full stop.
QString lastFailure();
/// Says that `path` cannot be written, with those words.
Error refusalToWrite(const QString &path);

/// Creates an empty file for this user alone. One that already exists is left unopened, and only gets mode 0600 where
/// there are modes.
Result<> createPrivate(const QString &path);
/// Creates one folder for this user alone. On Windows, both do so only on the drive of the home folder.
bool createPrivateFolder(const QString &path);

/// Writes all of it to a file that was opened unbuffered. On a full disk Qt's write() stops short without an error, and
/// only the next one names the cause.
bool writeAll(QIODevice &file, QByteArrayView bytes);

/// Returns once the file or folder has reached the disk.
Result<> flushToDisk(const QString &path);

/// Renames `from` onto `to` in one step, whether or not that exists. Windows refuses while another program has either
/// open, so there it waits a moment for a reader or a virus scanner.
Result<> renameOnto(const QString &from, const QString &to);

/// The same, and returns once that has reached the disk.
Result<> replace(const QString &from, const QString &to);

/// The same, but it fails if `to` exists.
Result<> move(const QString &from, const QString &to);

/// Whether an existing folder is on another machine, where SQLite's shared memory does not work.
bool isOnNetwork(const QString &folder);
/// The same for a type as QStorageInfo names it, such as `nfs4` or `fuse.sshfs`.
bool isNetworkType(const QByteArray &fileSystemType);

} // namespace daybook::files
