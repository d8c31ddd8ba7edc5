#pragma once

#include "core/base/Strings.h"

namespace daybook::files {

/// The service that seems to copy the file between computers, such as `Dropbox`, or empty text. It goes by the names of
/// the folders above it, and by the files that such programs leave in theirs.
QString cloudServiceOf(const QString &path);

} // namespace daybook::files
