#pragma once

#include "core/base/Strings.h"
#include "core/platform/System.h"

/// Text for the shell in which clients run hooks and users paste commands: PowerShell on Windows, and else a POSIX one.
namespace daybook {

/// `word` as that shell reads it back.
QString shellWord(const QString &word, System system = ThisSystem);

/// A program and its arguments.
QString shellCommand(const QStringList &words, System system = ThisSystem);

} // namespace daybook
