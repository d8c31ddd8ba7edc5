#pragma once

#include <QList>

class QAction;
class QMenuBar;
class QWidget;

namespace daybook {

/// Every command of a menu or a menu bar that is on show, those of submenus too.
QList<QAction *> commandsIn(const QWidget &menu);

/// Lists the keys of those commands, menu by menu.
void showShortcuts(QMenuBar &bar);

} // namespace daybook
