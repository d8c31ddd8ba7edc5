#pragma once

#include "core/records/Records.h"

namespace daybook {

struct JointlyUndone
{
    /// A change that undo's rules kept from being reverted.
    struct Left
    {
        ChangeId change = 0;
        QString reason; ///< The sentence with which an undo of it alone is refused.
    };

    ChangeId change = 0; ///< Zero if nothing was reverted.
    qint64 revertedChanges = 0;
    QList<Left> left; ///< Oldest first.
};

/// Reverts these changes, newest first and as one change. Each is reverted wholly or left.
Result<JointlyUndone> undoTogether(Store &store, const Caller &caller, QList<ChangeId> changes);
/// The same for all that a conversation changed.
Result<JointlyUndone> undoConversation(Store &store, const Caller &caller, const QString &conversation);

} // namespace daybook
