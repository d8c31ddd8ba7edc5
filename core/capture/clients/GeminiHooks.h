#pragma once

#include "core/base/Json.h"
#include "core/capture/HookEvent.h"

/// Gemini CLI's HookDialect.
namespace daybook::gemini {

HookEvent readHookEvent(const Json &json);

} // namespace daybook::gemini
