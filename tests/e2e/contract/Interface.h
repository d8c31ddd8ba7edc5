#pragma once

#include "tests/support/Program.h"

namespace daybook::test {

/// The subcommands that `daybook COMMAND... --help` lists.
QStringList subcommandsOf(const Home &home, const QStringList &command = {});

/// Everything that a program could rely on, a line each, as the real program reports it: tools with their arguments and
/// types, resources, prompts, subcommands and options.
QStringList offeredInterface();

} // namespace daybook::test
