#pragma once

#include "ui/widgets/Controls.h"

#include <QScrollArea>

/// What the pages beside the journal are put together from.
namespace daybook::page {

/// What a list beside a detail pane starts with.
constexpr int ListWidth = 350;

/// A page's name, as tall as any control beside it, so that it stands alike on every page.
QLabel *title(const QString &text);

/// Adds an action to `widget`'s context menu. Its shortcut works while that widget has the focus.
QAction *action(QWidget *widget, const QString &text, const char *name, std::optional<Icon> icon = {},
                const QKeySequence &shortcut = {});

/// The same, for a shortcut that no text field uses: it works wherever the focus is, while the page is shown.
QAction *command(QWidget *widget, const QString &text, const char *name, Icon icon, const QKeySequence &shortcut);
void separator(QWidget *widget);

/// A button that does what `action` does, and is enabled when it is.
QPushButton *buttonFor(QAction *action, const QString &text, const char *name,
                       controls::Emphasis emphasis = controls::Emphasis::Normal);

/// A list below the page's name. `beside` stands at the right of that.
QWidget *listPane(const QString &name, QWidget *list, const QList<QWidget *> &beside = {});
/// Keeps `content` in the middle, and no wider than is pleasant to read.
QWidget *centered(QWidget *content, int mostWidth);
/// The same, scrolling up and down.
QScrollArea *scrolling(QWidget *content, int mostWidth, const QString &accessibleName);

} // namespace daybook::page
