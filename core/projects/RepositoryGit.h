#pragma once

#include "core/projects/Repository.h"

#include <chrono>

namespace daybook {

/// Asks git about a repository's objects and index, and gives what it printed. Nothing if git fails, is missing or
/// takes too long. It fetches nothing, and starts no program that the repository's configuration names, as long as the
/// command does not read the working files.
std::optional<QByteArray> askGit(const Repository &repository, const QStringList &arguments,
                                 const QByteArray &input = {},
                                 std::chrono::milliseconds timeout = std::chrono::seconds(3));

} // namespace daybook
