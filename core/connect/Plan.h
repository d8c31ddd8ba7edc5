#pragma once

#include "core/connect/ConfigFile.h"
#include "core/time/Clock.h"

namespace daybook {

/// What connecting or disconnecting will do, to be shown before it is done.
struct Plan
{
    struct File
    {
        QString path;
        FileBytes before;
        FileBytes after;
        bool isBackedUp = false; ///< For a file that is the user's rather than Daybook's.
        bool isProgram = false;
    };

    QStringList steps; ///< In words. They quote nothing from the user's files but Daybook's own entry.
    QList<File> files;
    QList<QStringList> commands; ///< Each a program and its arguments, run after the files are written.
    QString obsoleteFolder;      ///< One of Daybook's own, removed last.

    bool isEmpty() const { return steps.isEmpty(); }
    /// Plans to back up a file of the user's and give it these bytes, and says so in a step.
    void putUsersFile(const QString &path, const FileBytes &before, const QByteArray &after);
    /// Plans to give a file of Daybook's own these bytes, and returns whether that changes it.
    Result<bool> put(const QString &path, const FileBytes &bytes, bool isProgram = false);

    /// Returns the backups that it made. Refuses if a file has changed since the plan was made.
    Result<QStringList> apply(const Clock &clock) const;
};

} // namespace daybook
