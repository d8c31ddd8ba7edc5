#pragma once

#include "core/base/Strings.h"

namespace daybook::transfer {

/// The project of a folder in which Claude Code keeps its own memory, `projects/SLUG/memory`. Empty for any other.
QString claudeCodeProject(const QString &folder);

/// Whether a MEMORY.md only lists other files of `folder`, with no word that those do not have.
bool isOnlyAnIndex(const QString &markdown, const QString &folder);

} // namespace daybook::transfer
