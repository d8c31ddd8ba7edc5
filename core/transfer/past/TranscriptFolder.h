#pragma once

#include "core/transfer/past/TranscriptFormat.h"

#include <QFileInfo>

namespace daybook::past {

/// The conversations in and below a folder.
struct TranscriptFolder
{
    QFileInfoList files;         ///< Those that are named like one, oldest first. Subagents' are left out.
    qsizetype markdownFiles = 0; ///< Besides the clients' own memories and plans.
    bool hasMemories = false;

    /// Of a client's own folder, such as `~/.claude`, it looks only where the conversations are.
    static TranscriptFolder at(const QString &path);

    /// Whose conversations they are. Null if it has none, or is rather a folder of notes.
    const TranscriptFormat *format() const;
};

/// Where a client keeps its conversations on this machine. The folders may not exist.
QStringList usualFolders(const TranscriptFormat &format);

} // namespace daybook::past
