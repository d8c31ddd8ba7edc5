#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// The tags that are meant by `#a #b`, `[a, b]`, `['a', 'b']` or `[[a]] [[b]]`, also if that was split at its commas.
/// `#123` and `C#` are tags as they stand. The result is not trimmed, and may hold empty ones.
QStringList withoutTagMarks(const QStringList &spelt);

} // namespace daybook
