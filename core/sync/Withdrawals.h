#pragma once

#include "core/records/Transaction.h"
#include "core/sync/Format.h"

/// What a device does when another takes a record back. It erases its copy only if the other is sure to hold all of it.
namespace daybook::sync::withdrawals {

/// Notes a withdrawal that `device` wrote, for obey(). Returns false if it is known already.
bool note(Connection &sql, const Line &line, const QUuid &device);
/// Notes one of this device's own, before it is pushed, so that it is known when it comes back.
void noteOwn(Connection &sql, const Line &line, const QUuid &device);

/// Erases the records of new withdrawals. A record stays, as a private one, if it has a revision that the withdrawal
/// does not know, if something below it stays, or if one of `ownDevices` withdrew it, which makes this the only copy.
/// Such a record becomes public again when it returns to the remote. Returns how many were erased.
qint64 obey(Transaction &tx, const QList<QUuid> &ownDevices);

} // namespace daybook::sync::withdrawals
