#pragma once

#include "tests/ui/support/UiStore.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Preferences.h"

#include <QListView>

namespace daybook::test {

/// The real main window on a real store, with ways to use it as a person would. Each waits for what follows.
struct TestWindow : UiStore
{
    /// Shows the window, or closes it and shows a new one.
    void open();

    void press(const QKeySequence &keys);
    /// Types into whatever has the focus.
    void type(const QString &text);
    void click(const char *button);
    void trigger(const char *action);
    /// Clicks the row with this text in the list of that name.
    void clickRow(const char *list, const QString &text, Qt::KeyboardModifiers modifiers = {});

    QListView &timeline() const { return *child<QListView>(*window, "timeline"); }
    QStringList titles() const;
    QStringList selectedTitles() const;
    QString label(const char *name) const;

    Preferences preferences;
    std::unique_ptr<MainWindow> window;
};

/// Types any text, which QTest::keyClicks() cannot. A line feed is Enter.
void typeInto(QWidget *widget, const QString &text);

} // namespace daybook::test
