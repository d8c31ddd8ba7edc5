#pragma once

#include "core/base/Json.h"
#include "core/capture/HookEvent.h"
#include "core/connect/Client.h"

/// What the clients' hooks have in common, having all been modelled on Claude Code's.
namespace daybook::hookparts {

/// The fields of every event, and the whole of a SessionStart, a SessionEnd or a SubagentStart.
HookEvent readCommon(const Json &json, Client client);

/// Makes `event` an EntrySave if `tool`, without its server's name, writes an entry.
void readEntrySave(HookEvent &event, const QString &tool, const Json &input);

/// Makes `event` a FileEdit of those of `paths` that are not the client's own.
void readEdits(HookEvent &event, const QStringList &paths, Client client);

/// Takes the whole task list, whose items have their words under `key`.
void readTodos(HookEvent &event, const Json &items, const char *key);

/// The reply as `hookSpecificOutput` or `systemMessage`. It grants no permission.
QString jsonOutput(const HookEvent &event, const HookReply &reply);

} // namespace daybook::hookparts
