#include "app/cli/TransferCommands.h"

namespace daybook::cli {

void addTransferCommands(Command & /*root*/) {}

} // namespace daybook::cli
