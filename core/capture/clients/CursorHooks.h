#pragma once

#include "core/base/Json.h"
#include "core/capture/HookEvent.h"

/// Cursor's HookDialect. With its third-party configuration on, Cursor runs the Claude Code plugin's hooks. Only the
/// start, prompts and the end are answered, since any other text before a tool call would block it.
namespace daybook::cursor {

HookEvent readHookEvent(const Json &json);
QString hookOutput(const HookEvent &event, const HookReply &reply);

} // namespace daybook::cursor
