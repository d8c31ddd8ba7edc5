#pragma once

#include "core/base/Strings.h"

namespace daybook::transfer {

/// The project of a folder in which Claude Code keeps its own memory, `projects/SLUG/memory`. Empty for any other.
QString claudeCodeProject(const QString &folder);

/// Whether a MEMORY.md holds nothing but headings and links to the other files.
bool isOnlyAnIndex(const QString &markdown);

} // namespace daybook::transfer
