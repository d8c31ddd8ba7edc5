#pragma once

#include "core/records/Caller.h"
#include "ui/widgets/Controls.h"

#include <QScrollArea>

#include <functional>

/// What the pages beside the journal are put together from.
namespace daybook::page {

/// What a list beside a detail pane starts with.
constexpr int ListWidth = 350;

/// A page's name, as tall as any control beside it, so that it stands alike on every page.
QLabel *title(const QString &text);

/// Adds an action to `widget`'s context menu. Its shortcut works while that widget has the focus.
QAction *action(QWidget *widget, const QString &text, const char *name, std::optional<Icon> icon = {},
                const QKeySequence &shortcut = {});

/// A button that does what `action` does, and is enabled when it is.
QPushButton *buttonFor(QAction *action, const char *name, controls::Emphasis emphasis = controls::Emphasis::Normal);

/// Keeps `content` in the middle, and no wider than is pleasant to read.
QWidget *centered(QWidget *content, int mostWidth);
/// The same, scrolling up and down.
QScrollArea *scrolling(QWidget *content, int mostWidth, const QString &accessibleName);

/// Shows a message in plain text, without a nested event loop. It deletes itself when it is closed.
void tell(QWidget *parent, const char *name, const QString &title, const QString &text);
/// Asks before something that cannot be undone. Cancel is the default.
void confirm(QWidget *parent, const QString &question, const QString &text, const QString &yes,
             const std::function<void()> &confirmed);

Icon iconOf(Kind kind);
/// `Entry 42`, `Memory` or `Note 3`.
QString nameOf(const Record &record);
/// `1 entry`, `1,204 entries`.
QString quantity(qint64 count, const QString &singular, const QString &plural);
/// The parts that are not empty, with a dot between each two.
QString dotted(QStringList parts);

} // namespace daybook::page
