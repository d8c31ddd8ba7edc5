#pragma once

#include "ui/shell/Preferences.h"
#include "ui/store/AsyncStore.h"

namespace daybook {

/// The controls for the window's own preferences, which head the general settings.
QWidget *makePreferencesGroup(AsyncStore &store, Preferences &preferences);

} // namespace daybook
