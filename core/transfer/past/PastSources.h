#pragma once

#include "core/base/Strings.h"

#include <QDateTime>

namespace daybook::past {

/// Past work on this machine that importPath() can read.
struct PastSource
{
    QString name; ///< Such as `Codex conversations`.
    QString path;
    QDateTime writtenAt;      ///< When it last grew.
    qint64 conversations = 0; ///< Zero for a repository.
};

/// Each client's folder of conversations, and then the `.git` of the repository around `currentFolder` and of those
/// that the latest conversations were held in.
QList<PastSource> findPastSources(const QString &currentFolder);

} // namespace daybook::past
