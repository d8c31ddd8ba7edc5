#pragma once

#include "core/projects/Workplace.h"
#include "core/records/Record.h"

#include <functional>

namespace daybook {

/// What has become of one of a record's files. Where that cannot be known, nothing is claimed.
struct FileState
{
    QString path;
    QString renamedTo;
    bool isGone = false;
    bool hasChangedMuch = false; ///< Half of its lines or more differ from those in the entry's commit.

    /// Such as `src/a.go (gone)` or `src/a.go (now src/b.go, changed much)`, on one line.
    QString text() const;
    bool operator==(const FileState &) const = default;
};

/// The first `most` files of each record, as the workplace's checkout has them now.
QList<QList<FileState>> fileStates(const Workplace &place, const QString &stateFolder, const QList<Record> &records,
                                   qsizetype most);

/// For Search::following(). It looks for the repository only once it is asked.
std::function<QStringList(const QString &)> fileNamesAt(const QString &folder, const QString &stateFolder);

} // namespace daybook
