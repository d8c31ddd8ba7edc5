#pragma once

#include "core/base/Json.h"
#include "core/capture/HookEvent.h"

namespace daybook {

/// One client's side of a hook: what it sends, and what it accepts. All else is the same for every client.
struct HookDialect
{
    /// What is not known, or not as expected, comes as HookEvent::Type::Other.
    HookEvent (*read)(const Json &json);
    /// What to print. Empty for nothing.
    QString (*write)(const HookEvent &event, const HookReply &reply);

    /// `client` is its id. Without one the event tells, since other clients run Claude Code's hooks too.
    static Result<HookDialect> of(const QString &client, const Json &event);
};

} // namespace daybook
