#pragma once

#include "core/storage/Task.h"

#include <QFileInfo>
#include <QSet>

namespace daybook::transfer {

/// A first look at a folder of Markdown notes, or at one note in its folder, before any is read as a note.
struct NoteFolder
{
    struct File
    {
        QString path;     ///< Below the root.
        QString digest;   ///< Of its bytes. Empty if it has none.
        QString identity; ///< Stays through a move on one disk. Empty where the file system cannot tell.
    };

    QString root;
    QString identity;
    QString name;
    QString project;       ///< Only of Claude Code's own memory.
    bool isWhole = false;  ///< The folder is imported, not just one of its notes.
    bool isLogseq = false; ///< It is a Logseq graph, or a folder of one.
    QList<File> notes;     ///< Without the files of a folder export, which say themselves what they are.
    qint64 fileCount = 0;  ///< With them.
    QStringList ignored;   ///< The folders and Markdown files that are left out because git ignores them.

    /// Throws StorageFailure once the task is stopped.
    static NoteFolder at(const QString &path, const Task &task);

    /// What is in one of its folders, by name, without what is hidden or left out.
    QFileInfoList listed(const QString &folder) const;
    static bool isWalked(const QFileInfo &info, int depth);

    QSet<QString> leftOut; ///< Absolute paths.
};

/// `plans` for `plans.md`. A file and the folder of its name are one memory.
QString withoutMarkdownSuffix(const QString &path);

/// A short hash, by which a text is known again without being stored.
QString shortDigest(const QByteArray &bytes);

} // namespace daybook::transfer
