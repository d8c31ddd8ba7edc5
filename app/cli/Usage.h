#pragma once

#include "core/base/Result.h"

namespace CLI {
class App;
}

/// What a command offers and what it was given, for error messages and completion.
namespace daybook::cli {

/// Such as `daybook memory add`.
QString fullName(const CLI::App &command);
QStringList subcommandNames(const CLI::App &command);
/// The long ones, with their dashes.
QStringList optionNames(const CLI::App &command);

/// After parsing: the innermost subcommand given.
const CLI::App &chosenCommand(const CLI::App &root);
/// After parsing: refuses the first word that `command` or a subcommand of it had no use for, and says what it takes.
Result<> checkAllWordsUsed(const CLI::App &command, bool allowsExtraText);

} // namespace daybook::cli
