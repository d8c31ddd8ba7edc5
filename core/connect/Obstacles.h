#pragma once

#include "core/connect/Connections.h"

namespace daybook {

/// How a client stands that is set up rightly: its own settings may still keep it from using Daybook. Daybook never
/// lifts those for the user. `folder` is where the client would be started, or empty if that is not known.
ConnectionStatus statusOnceSetUp(Client client, const QString &folder);

} // namespace daybook
