#pragma once

#include "core/connect/Client.h"

#include <optional>
#include <string>

/// Daybook's hooks in the configuration of Codex or Gemini CLI. Claude Code's are in the plugin.
namespace daybook::hooklist {

/// Empty for a client that has none.
QString fileOf(Client client);

QString commandOf(Client client, const Launch &launch);

/// The text with Daybook's hooks running `command`, or with none. The user's own hooks keep their text and their
/// places, by which Codex remembers which it trusts.
Result<std::string> edited(Client client, const std::string &text, const std::optional<QString> &command);

/// Where Daybook's hooks stand in the text, each as `Event:group:handler`.
QStringList placesIn(const std::string &text);

} // namespace daybook::hooklist
