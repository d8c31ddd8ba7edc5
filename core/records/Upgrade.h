#pragma once

#include "core/records/Store.h"

namespace daybook {

/// Makes a file that was just opened a store of the current version, after a backup if it held anything. What takes
/// time in proportion to the records, beyond the migration itself, is left to recover().
Result<> upgrade(Store &store);

} // namespace daybook
