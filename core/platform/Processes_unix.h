#pragma once

#include "core/base/Strings.h"

/// What Linux and macOS each tell about other processes in a way of their own.
namespace daybook::processes {

/// Returns once `parent` is no longer this process's parent.
void awaitEndOfParent(int parent);

/// A process's current folder, or empty text if the system does not tell.
QString folderOf(int processId);

} // namespace daybook::processes
