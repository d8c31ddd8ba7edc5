#pragma once

#include "core/base/Result.h"

/// Starting at login, by a desktop entry in the XDG autostart folder.
namespace daybook::autostart {

QString file();
bool isOn();
Result<> turnOn(const QString &program);
Result<> turnOff();

} // namespace daybook::autostart
