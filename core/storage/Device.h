#pragma once

#include "core/storage/Connection.h"

/// A device is one copy of a store on one machine. Its id is kept both in the store and outside it, so a store that was
/// copied or restored finds that they differ and goes on as a new device.
namespace daybook::device {

/// The id in the store, unchecked. Null until this copy has logged a change.
QUuid known(Connection &sql);

// Call these inside a write transaction.
QUuid current(Connection &sql, const QString &stateFolder);
QUuid renew(Connection &sql, const QString &stateFolder);

} // namespace daybook::device
