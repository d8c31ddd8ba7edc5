#pragma once

#include "core/projects/Repository.h"

#include <QHash>

namespace daybook {

/// A text as the sorted hashes of its lines, without blank ones or indentation.
using LineHashes = QList<size_t>;
LineHashes lineHashesOf(const QByteArray &bytes);

/// What a commit holds at a path.
struct OldFile
{
    /// Larger files are not compared.
    static constexpr qint64 MostBytes = qint64{1} << 20;

    bool exists = false;
    std::optional<LineHashes> lines; ///< Of a file that is not too large.
};

/// Looks up `COMMIT:PATH`, where an empty path asks whether the commit is there. What git cannot answer is left out.
/// It runs git at most twice, and not at all for what this thread has asked since HEAD last moved.
QHash<QString, OldFile> oldFiles(const Repository &repository, const QString &head, const QStringList &names);

} // namespace daybook
