#pragma once

#include "ui/store/AsyncStore.h"

namespace daybook {

/// Reverts these changes as one, with Undo. If later changes stand in the way, it names them and offers to revert them
/// too.
void revertChanges(AsyncStore &store, QWidget *parent, const QList<ChangeId> &changes);

} // namespace daybook
