#pragma once

#include <QVariantMap>

/// Keeps the colours of a store's projects apart, which their names alone cannot. For the GUI thread.
namespace daybook::theme {

/// Gives each of these projects that has no colour the one that is used least, and frees those of all others. Returns
/// whether anything differs.
bool assignProjectColors(const QStringList &projects);

/// Which project has which colour, to keep until the next start. It holds no names.
QVariantMap saveProjectColors();
void restoreProjectColors(const QVariantMap &saved);

} // namespace daybook::theme
