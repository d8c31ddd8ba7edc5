#pragma once

#include "core/base/Result.h"
#include "core/records/Record.h"

#include <QObject>

namespace daybook {

/// What kind of news a short message brings, which decides its icon and how long it stays.
enum class MessageType {
    Info,
    Success,
    Failure,
};

/// Carries what pages have to tell the person, and the changes that Undo can take back, to whoever shows them.
class Notifier : public QObject
{
    Q_OBJECT

public:
    /// Shows a short message in the window.
    void announce(const QString &message, MessageType type = MessageType::Info) { emit announced(message, 0, type); }
    /// Tells of a success, with Undo unless the change is zero.
    void announce(const QString &message, ChangeId undoable);
    /// Makes a change the next that Undo takes back, without a message. `description` says what it did.
    void remember(const QString &description, ChangeId change);
    /// Shows any error. Most callers want AsyncStore::report(), which leaves out what the person knows already.
    void showError(const Error &error) { emit failed(error); }

signals:
    void announced(const QString &message, daybook::ChangeId undoable, daybook::MessageType type);
    void remembered(const QString &description, daybook::ChangeId change);
    void failed(const daybook::Error &error);
};

} // namespace daybook
