#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// Adds hook, brief and capture.
void addCaptureCommands(Command &root);

} // namespace daybook::cli
