#pragma once

#include "core/base/Result.h"

namespace daybook {

/// Checks that `path` can serve as a store, without changing it. A path with no file is fine, and the result says
/// whether there is one.
Result<bool> checkStoreChoice(const QString &path);

} // namespace daybook
