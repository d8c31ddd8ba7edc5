#include "app/cli/ClaudeCommands.h"

namespace daybook::cli {

void addClaudeCommands(Command & /*root*/) {}

} // namespace daybook::cli
