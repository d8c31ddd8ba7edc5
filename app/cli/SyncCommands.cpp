#include "app/cli/SyncCommands.h"

namespace daybook::cli {

void addSyncCommands(Command & /*root*/) {}

} // namespace daybook::cli
