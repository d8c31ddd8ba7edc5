#pragma once

#include "core/base/Result.h"

namespace daybook {

/// Replaces a file of Daybook's own in one step, for this user alone, and makes its folder. Unlike QSaveFile it does
/// not wait for the disk, which a hook has no time for.
Result<> writeStateFile(const QString &path, const QByteArray &bytes);

/// Empty if the file is missing or cannot be read.
QByteArray readStateFile(const QString &path);

} // namespace daybook
