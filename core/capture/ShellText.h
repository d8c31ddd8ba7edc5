#pragma once

#include "core/base/Strings.h"

/// What can be told of a shell command from its text and its output.
namespace daybook::shell {

/// Whether it only looks at things, as `ls`, `grep` and `git log` do. Its failure is then no news either.
bool onlyLooks(const QString &command);

/// The one file whose text it prints, as `cat` and `sed -n` do. Empty if it does anything else.
QString fileShownBy(const QString &command);

/// For a client that gives no exit code: whether the output has a sure sign of an error.
bool tellsOfFailure(const QString &output);

/// The line of the output that best names what went wrong. Empty if none looks like an error.
QString errorLine(const QString &output);
/// The same, or else the last line.
QString failureLine(const QString &output);

/// Whether a command that exited with 0 shows that an earlier one would pass now: it is the same one, or runs more.
bool makesGood(const QString &passed, const QString &output, const QString &failed);

} // namespace daybook::shell
