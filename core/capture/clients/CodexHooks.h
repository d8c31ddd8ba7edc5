#pragma once

#include "core/base/Json.h"
#include "core/capture/HookEvent.h"

/// Codex's HookDialect.
namespace daybook::codex {

HookEvent readHookEvent(const Json &json);

} // namespace daybook::codex
