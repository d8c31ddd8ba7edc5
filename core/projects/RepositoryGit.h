#pragma once

#include "core/projects/Repository.h"

#include <chrono>
#include <optional>

class QProcess;

namespace daybook {

/// Starts a git command that only reads a repository's objects, references and index. Whatever the repository's
/// configuration says, git then fetches nothing and starts no other program. False if git is missing.
bool startGit(QProcess &git, const Repository &repository, const QStringList &arguments);

/// Runs startGit() to its end, and gives what it printed. Nothing if git fails, is missing or takes too long.
std::optional<QByteArray> askGit(const Repository &repository, const QStringList &arguments,
                                 const QByteArray &input = {},
                                 std::chrono::milliseconds timeout = std::chrono::seconds(3));

} // namespace daybook
