#pragma once

#include "core/base/Strings.h"

#include <string>
#include <vector>

namespace CLI {
class App;
}

/// CLI11 takes some text for syntax of its own: `[a,b]`, `++`, `-flaky`, nothing after `=`, or what follows `--` once a
/// list has its first item. A NUL, which no argument can hold, is put into such a word and taken out of the value.
namespace daybook::cli {

/// The words that follow `command`'s name, last first, as CLI11 wants them. With `takesDashedWords`, a word such as
/// `-flaky` is text unless it is exactly an option.
std::vector<std::string> escaped(const CLI::App &command, const QStringList &words, bool takesDashedWords);

/// A value that CLI11 hands back, as it was typed.
QString unescaped(std::string_view value);

/// Whether `word` is one of `command`'s options, as `-p`, `--project` or `--project=x` may be.
bool namesOption(const CLI::App &command, const QString &word);

} // namespace daybook::cli
