#pragma once

#include "core/base/Result.h"

#include <set>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace daybook::cli {

/// A command line with subcommands, options and values told apart. CLI11 reads some values as syntax of its own, such
/// as `[a,b]`, `++` or nothing after `=`, so each value is given to it behind a mark.
struct Arguments
{
    const CLI::App *command = nullptr; ///< The innermost subcommand.
    std::vector<std::string> marked;
    bool endsBeforeValue = false; ///< The last argument is an option that needs one.

    /// Refuses an unknown subcommand or option, except that those `takingDashedWords` take the latter for a value.
    static Result<Arguments> read(const CLI::App &root, const QStringList &given,
                                  const std::set<const CLI::App *> &takingDashedWords);
};

/// A value that CLI11 hands back, as it was typed.
QString unmarked(std::string_view value);

/// Such as `daybook memory add`.
QString fullName(const CLI::App &command);
QStringList subcommandNames(const CLI::App &command);
/// The long ones, with their dashes.
QStringList optionNames(const CLI::App &command);

} // namespace daybook::cli
