#pragma once

#include "core/records/Store.h"

namespace daybook {

/// Fills a new store with the demo as of a fixed day, and saves a picture of its real window.
Result<> saveDemoScreenshot(const StoreOptions &options, const QString &file);

} // namespace daybook
