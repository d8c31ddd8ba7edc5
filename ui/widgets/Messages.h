#pragma once

#include <QWidget>

#include <functional>

/// Small dialogs that tell or ask one thing.
namespace daybook::messages {

/// Shows a message in plain text, without a nested event loop. It deletes itself when it is closed.
void tell(QWidget *parent, const char *name, const QString &title, const QString &text);
void tell(QWidget *parent, const char *name, const QString &title, QWidget *content);
/// For a program that has no window yet, and ends once the message is closed.
void tellAndWait(const QString &title, const QString &text);
/// Offers a way on that can be undone. Enter takes it.
void offer(QWidget *parent, const QString &title, const QString &text, const QString &yes,
           const std::function<void()> &taken);
/// Asks before something that cannot be undone. Cancel is the default.
void confirm(QWidget *parent, const QString &question, const QString &text, const QString &yes,
             const std::function<void()> &confirmed);

} // namespace daybook::messages
