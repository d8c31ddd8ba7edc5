#pragma once

#include "core/records/Store.h"

#include <QDateTime>

/// Remembers which files and folders this copy of the store has imported, under a hash of their path.
namespace daybook::imported {

enum class State {
    Never,    ///< Or the import was undone.
    Outdated, ///< It has been written to since.
    Current,
};

/// Notes that the store has all that `path` held at `readAt`, which is on the file system's clock. With a `change` of
/// zero, the note stays tied to the change that it had.
void note(Connection &sql, const QString &path, const QDateTime &readAt, ChangeId change = 0);

State stateOf(Connection &sql, const QString &path);
/// The same for a source that was last written to at a known time.
State stateOf(Connection &sql, const QString &path, const QDateTime &writtenAt);

} // namespace daybook::imported
