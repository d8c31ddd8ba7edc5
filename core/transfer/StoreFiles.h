#pragma once

#include "core/base/Strings.h"

namespace daybook::transfer {

/// Whether `path` leads, by any link, to the store or to a file that SQLite keeps beside it. It opens neither.
bool isPartOfStore(const QString &path, const QString &storePath);

} // namespace daybook::transfer
