#include "app/cli/EndpointCommands.h"

namespace daybook::cli {

void addEndpointCommands(Command & /*root*/) {}

} // namespace daybook::cli
