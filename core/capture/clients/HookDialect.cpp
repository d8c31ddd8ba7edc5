#include "core/capture/clients/HookDialect.h"

#include "core/capture/clients/ClaudeCodeHooks.h"
#include "core/capture/clients/CodexHooks.h"
#include "core/capture/clients/CursorHooks.h"
#include "core/capture/clients/GeminiHooks.h"
#include "core/capture/clients/HookParts.h"

#include <QDir>

namespace daybook {
namespace {

Client senderOf(const Json &event)
{
    if (event.contains("cursor_version"))
        return Client::Cursor;
    const QString transcript = QDir::fromNativeSeparators(textMember(event, "transcript_path"));
    if (event.contains("turn_id") || transcript.contains(u"/rollout-"))
        return Client::Codex;
    const QString name = textMember(event, "hook_event_name");
    const bool isGemini =
        name.startsWith(u"Before") || name.startsWith(u"After") || transcript.contains(u"/chats/session-");
    return isGemini ? Client::Gemini : Client::ClaudeCode;
}

} // namespace

Result<HookDialect> HookDialect::of(const QString &client, const Json &event)
{
    const Result<Client> sender = client.isEmpty() ? senderOf(event) : clientWithId(client);
    RETURN_IF_FAILED(sender);
    switch (*sender) {
    case Client::ClaudeCode:
        return HookDialect{claudecode::readHookEvent, claudecode::hookOutput};
    case Client::Codex:
        return HookDialect{codex::readHookEvent, hookparts::jsonOutput};
    case Client::Gemini:
        return HookDialect{gemini::readHookEvent, hookparts::jsonOutput};
    case Client::Cursor:
        return HookDialect{cursor::readHookEvent, cursor::hookOutput};
    default:
        return Error{ErrorCode::Invalid, tr("Daybook has no hooks for %1.").arg(clientName(*sender))};
    }
}

} // namespace daybook
