#pragma once

#include <QStringList>

namespace daybook::test {

/// Checks the sources in `core`, `mcp`, `ui` and `app` below `root` against the order of layers, and against the rules
/// on system calls and SQL. Each violation reads `ui/theme/Style.h:3: what is wrong`.
QStringList architectureViolations(const QString &root);

/// The folders in the order that `root` does not have.
QStringList foldersMissingFrom(const QString &root);

} // namespace daybook::test
