#pragma once

#include "core/base/Strings.h"

/// Names a running process in a way that a later one with the same id does not share.
namespace daybook::processes {

QString markOf(qint64 processId);
bool isRunning(const QString &mark);

} // namespace daybook::processes
