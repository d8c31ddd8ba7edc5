#include "core/capture/clients/CursorHooks.h"

#include "core/base/Text.h"
#include "core/capture/clients/HookParts.h"
#include "core/platform/Paths.h"

namespace daybook::cursor {

HookEvent readHookEvent(const Json &json)
{
    // Its hooks do not start in the workspace, so without one the project, and whether it has opted out, is unknown.
    const Json &roots = member(json, "workspace_roots");
    if (!roots.is_array() || roots.size() != 1 || !roots.front().is_string())
        return {};
    HookEvent event = hookparts::readCommon(json, Client::Cursor);
    event.folder = paths::expand(roots.front().get<QString>());
    event.transcript.clear(); // No importer reads it.
    if (event.audience.conversation.isEmpty())
        event.audience.conversation = oneLine(textMember(json, "conversation_id"), ReceiptFiles::FieldLength);
    if (event.name == u"beforeSubmitPrompt") {
        event.type = HookEvent::Type::Prompt;
        event.text = textMember(json, "prompt").trimmed();
    }
    return event;
}

QString hookOutput(const HookEvent & /*event*/, const HookReply &reply)
{
    return reply.context.isEmpty() ? QString() : fromUtf8(dumpJson({{"additional_context", reply.context}}));
}

} // namespace daybook::cursor
