#include "app/cli/WindowCommands.h"

namespace daybook::cli {

void addWindowCommands(Command & /*root*/) {}

} // namespace daybook::cli
