#pragma once

#include "core/base/Result.h"
#include "core/storage/Task.h"

#include <QIODevice>

#include <functional>

/// gzip and zip. What they hold is unpacked into a temporary file without a name, and may be as large as a text file.
/// An error is a sentence about "It". A stop of the task throws StorageFailure.
namespace daybook::transfer {

constexpr QByteArrayView GzipMagic("\x1f\x8b");
constexpr QByteArrayView ZipMagic("PK\3\4");

using UnpackedUse = std::function<Result<>(QIODevice &content)>;

/// A file that is not packed is handed on as it is.
Result<> withGunzipped(const QString &path, const Task &task, const UnpackedUse &use);

/// Calls `use` with each file in the zip whose name `isWanted`. The limit is for all of those together.
Result<> forEachZipped(const QString &path, const Task &task, const std::function<bool(const QString &name)> &isWanted,
                       const std::function<Result<>(const QString &name, QIODevice &content)> &use);

} // namespace daybook::transfer
