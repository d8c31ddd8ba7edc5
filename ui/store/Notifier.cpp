#include "ui/store/Notifier.h"

namespace daybook {

void Notifier::announce(const QString &message, ChangeId undoable)
{
    remember(message, undoable);
    emit announced(message, undoable, MessageType::Success);
}

void Notifier::remember(const QString &description, ChangeId change)
{
    if (change != 0)
        emit remembered(description, change);
}

} // namespace daybook
