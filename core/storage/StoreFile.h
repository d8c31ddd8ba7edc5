#pragma once

#include "core/platform/FileSystem.h"

/// Putting another database in a store's place while other processes have it open.
namespace daybook::storefile {

/// Changes whenever replace() has been called, by any process. Null if there is no such file.
files::Identity identity(const QString &store);
/// Enough of it for one who has the store open to see that it has been replaced.
files::Identity identityWhileOpen(const QString &store);

/// Call it under the store's lock, with its WAL emptied. It happens in one step, and `incoming` may be gone afterwards.
/// Other processes see the new identity, and reopen the store before they next read or write.
Result<> replace(const QString &store, const QString &incoming);

} // namespace daybook::storefile
