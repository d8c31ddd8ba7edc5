#pragma once

#include "core/base/Strings.h"

#include <optional>

/// The part of a body that is worth showing. Each has "…" where it is cut.
namespace daybook {

/// A few sentences from about `offset` on, or all of a short body.
QString passageAt(const QString &body, qsizetype offset);
/// The same, but even of a short body it leaves out a long lead-in, so that it can be shortened further.
QString passageFrom(const QString &body, qsizetype offset);

/// Where a body that tells of an error at `offset` says what mended or caused it.
std::optional<qsizetype> fixOffset(const QString &body, qsizetype offset);
/// The passage at `offset`, and the fix too if that is elsewhere.
QString passageWithFix(const QString &body, qsizetype offset);

} // namespace daybook
