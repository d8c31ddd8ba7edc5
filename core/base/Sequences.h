#pragma once

#include "core/base/Strings.h"

#include <optional>
#include <span>
#include <vector>

/// Comparing and merging texts that have been cut into lines or words.
namespace daybook::sequences {

using Tokens = std::span<const QStringView>;

/// How many pairs of tokens one comparison may look at.
constexpr std::size_t UsualAllowance = 4'000'000;

/// For each token of `before`, its place in `after` by a longest common subsequence, or -1. What lies between the equal
/// ends counts as all changed if `allowance`, which this uses up, does not cover it.
std::vector<qsizetype> align(Tokens before, Tokens after, std::size_t &allowance);

/// The text with what each side made of it, or nothing if both changed the same line.
std::optional<QString> mergeLines(const QString &base, const QString &ours, const QString &theirs);

} // namespace daybook::sequences
