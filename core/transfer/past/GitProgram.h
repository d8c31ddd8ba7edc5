#pragma once

#include "core/projects/Repository.h"
#include "core/storage/Task.h"
#include "core/transfer/past/Spool.h"

#include <QStringList>

namespace daybook::past {

/// Runs one of git's plumbing commands that only read, and appends what it prints to `output`. Whatever the
/// repository's configuration says, git starts no other program and fetches nothing. Throws StorageFailure.
void readFromGit(const Repository &repository, const QStringList &arguments, const Task &task, Spool &output,
                 const QByteArray &input = {});

} // namespace daybook::past
