#pragma once

#include "core/base/Strings.h"

/// When two spellings are one name. Each key is the same for all spellings of a name, and is not for showing.
namespace daybook {

/// Ignores case, accents, Unicode forms and spaces at the ends, as search does.
QString tagKey(QStringView tag);
/// Ignores case and Unicode forms.
QString projectKey(const QString &project);
/// Ignores Unicode forms only: `Go` and `go` may be siblings.
QString memoryNameKey(const QString &name);

bool isSameProject(const QString &a, const QString &b);
bool containsProject(const QStringList &projects, const QString &project);

} // namespace daybook
