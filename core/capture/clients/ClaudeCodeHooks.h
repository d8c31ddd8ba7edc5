#pragma once

#include "core/base/Json.h"
#include "core/capture/HookEvent.h"

/// Claude Code's HookDialect.
namespace daybook::claudecode {

HookEvent readHookEvent(const Json &json);
QString hookOutput(const HookEvent &event, const HookReply &reply);

} // namespace daybook::claudecode
