#pragma once

#include "core/connect/Client.h"
#include "core/platform/System.h"

#include <QMap>

namespace daybook::claudecode {

/// The marketplace that is built into the program, by the path of each file in it, with a leading `/`.
///
/// Its hooks and server start through a shell script that finds the program. Windows has no such shell, and a hook
/// there must be an .exe, so on it they name the program and the store of `launch`.
QMap<QString, QByteArray> pluginFiles(const Launch &launch, System system = ThisSystem);

} // namespace daybook::claudecode
