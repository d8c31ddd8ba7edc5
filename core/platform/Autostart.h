#pragma once

#include "core/base/Result.h"

/// Starting at login, in the tray: by a desktop entry on Linux, a launch agent on macOS, and the registry on Windows.
namespace daybook::autostart {

bool isOn();
Result<> turnOn(const QString &program);
Result<> turnOff();

} // namespace daybook::autostart
