#pragma once

#include "tests/support/TempStore.h"
#include "ui/store/AsyncStore.h"

#include <QMimeData>
#include <QWidget>

namespace daybook::test {

/// A real store as widgets use it. Writes through `store` stand for those of another process.
struct UiStore : TempStore
{
    UiStore();

    QStringList errors;   ///< What the window would have shown as errors.
    QStringList messages; ///< What it would have announced.
    ChangeId undoable = 0;
    AsyncStore async{store.options(), clock};

    /// Waits until every change has been noticed, and all the work that follows from it is done.
    void settle();
};

/// Brings one machine's changes to another, as sync does.
void mergeInto(Store &target, const Store &source);

/// Overwrites the first page of a table, so that the store still opens but reading that table fails.
void damageTable(Store &store, const char *table);

/// The drafts that a crash would leave now.
QStringList draftFilesOf(const Store &store);

/// The descendant with this object name. If there is none, the test fails.
template <typename T = QWidget>
T *child(const QObject &parent, const char *name)
{
    auto *found = parent.findChild<T *>(QString::fromLatin1(name));
    if (!found)
        throw std::runtime_error(std::string("Nothing of that type is called ") + name);
    return found;
}

/// Shows a widget as the active window, so that focus and shortcuts work.
void showActive(QWidget &widget, QSize size = {1100, 700});

/// Drags `data` onto a point with Shift held, which asks for a move, and drops it. Returns what the widget chose to do.
Qt::DropAction dropOnto(QWidget &widget, QPoint point, const QMimeData &data);

/// Saves a picture of the widget as NAME.png, if DAYBOOK_SCREENSHOTS names a folder.
void screenshot(QWidget &widget, const QString &name);

} // namespace daybook::test
