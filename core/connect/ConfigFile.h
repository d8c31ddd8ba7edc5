#pragma once

#include "core/base/Json.h"
#include "core/base/Result.h"

#include <optional>

namespace daybook {

/// A file's bytes, or nothing if it does not exist.
using FileBytes = std::optional<QByteArray>;

/// A file that is there but cannot be read is an error.
Result<FileBytes> readIfPresent(const QString &path);

/// For looking something up. Empty if the file is missing or cannot be read.
std::string configText(const QString &path);
/// The same as JSON, which may have comments. Null if it is none.
Json configJson(const QString &path);

/// For a client's configuration that cannot be edited safely.
Error refusalToEdit(const QString &path, const Error &cause);

} // namespace daybook
