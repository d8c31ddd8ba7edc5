#pragma once

namespace daybook {

class MainWindow;
class Preferences;

/// Gives the window its menu bar, and with it its shortcuts.
void addMenus(MainWindow &window, Preferences &preferences);

} // namespace daybook
