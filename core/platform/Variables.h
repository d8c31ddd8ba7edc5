#pragma once

#include "core/base/Strings.h"

/// Environment variables in a path. A client's settings file is no shell, so they often arrive as they were typed.
namespace daybook::paths {

/// Replaces `${NAME}`, `${NAME:-other}`, `${env:NAME}`, and `$NAME` or `%NAME%` as a folder, where they are set.
QString withVariables(const QString &path);

/// The same only for a leading name of the home folder. That tells no secret, whoever gives the path.
QString withHomeVariable(const QString &path);

/// The first variable that still stands in an absolute path, as it is written there, or empty text.
QString variableIn(const QString &path);

} // namespace daybook::paths
