#pragma once

#include "core/base/Strings.h"

class QProcess;

/// What QProcess does not offer: other processes' lives, and a child together with what it starts.
namespace daybook::processes {

qint64 parentId();

/// Names a running process in a way that a later one with the same id does not share.
QString markOf(qint64 processId);
bool isRunning(const QString &mark);

/// Ends this process when the one that started it has ended, even if something else still holds stdin open.
void exitWithParent();

/// Makes `process` start with no terminal, in a group of its own.
void isolate(QProcess &process);
/// Ends an isolated process and all that it started. It asks first, so that they can remove their lock files.
void endGroup(QProcess &process);

} // namespace daybook::processes
