#pragma once

#include "core/base/Result.h"

#include <optional>
#include <string_view>

namespace daybook::mcp {

/// Joins stdin and stdout to the Endpoint at `path`, until stdin closes and all that was asked has been answered.
/// It first sends `{"jsonrpc":"2.0","method":"daybook/folder","params":{"folder":…}}`, to say where the client works.
Result<> relayStdio(const QString &path, const QString &folder);

/// The folder that `message` announces, if it is that notification.
std::optional<QString> announcedFolder(std::string_view message);

} // namespace daybook::mcp
