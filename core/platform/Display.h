#pragma once

#include "core/base/Result.h"

#include <functional>
#include <memory>
#include <optional>

/// What Qt 6.4 does not offer about the desktop.
namespace daybook::display {

/// Whether a window could be opened.
bool exists();

/// Whether the user has chosen dark windows, where Qt's palette does not show it.
std::optional<bool> prefersDark();

/// Lets the process that this one hands a request to bring its window to the front.
void yieldFocus();

/// Whether a program can claim keys in all windows. Elsewhere the user binds a command to them, in the system's
/// settings.
bool offersShortcuts();

/// Holds claimed keys until it is destroyed.
using Shortcut = std::shared_ptr<void>;

/// Has `onPress` called, on another thread, whenever those keys are pressed.
Result<Shortcut> claimShortcut(QKeyCombination keys, const std::function<void()> &onPress);

} // namespace daybook::display
