#pragma once

#include "core/records/Revision.h"
#include "core/storage/Connection.h"

/// Questions to the log about the conversations that made its changes.
namespace daybook::changelog {

struct LoggedConversation
{
    QString id;
    Instant first{};
    Instant last{};
};

QList<LoggedConversation> conversations(Connection &sql);
/// Its changes to records that the caller may see, oldest first.
QList<Change> ofConversation(Connection &sql, const Caller &caller, const QString &conversation);

/// A change names only one that it undoes. This notes, for this store alone, that `undo` reverted `change` as well.
void noteJointUndo(Connection &sql, ChangeId change, ChangeId undo);

} // namespace daybook::changelog
