#pragma once

#include "core/base/Json.h"
#include "core/capture/HookEvent.h"

/// Claude Code's side of a hook: what it sends, and what it accepts. All else is the same for every client.
namespace daybook::claudecode {

/// What is not known, or not as expected, comes as HookEvent::Type::Other.
HookEvent readHookEvent(const Json &json);

/// What to print. Empty for nothing.
QString hookOutput(const HookEvent &event, const HookReply &reply);

} // namespace daybook::claudecode
