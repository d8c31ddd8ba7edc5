#include "core/capture/clients/HookParts.h"

#include "core/base/Text.h"
#include "core/platform/Paths.h"

#include <QDir>

namespace daybook::hookparts {
namespace {

HookEvent::Cause causeNamed(const QString &name)
{
    if (name == u"clear")
        return HookEvent::Cause::Clear;
    if (name == u"compact")
        return HookEvent::Cause::Compaction;
    return name == u"resume" || name == u"fork" ? HookEvent::Cause::Resume : HookEvent::Cause::Other;
}

} // namespace

HookEvent readCommon(const Json &json, Client client)
{
    HookEvent event{
        .name = textMember(json, "hook_event_name"),
        .client = clientName(client),
        .audience = {oneLine(textMember(json, "session_id"), ReceiptFiles::FieldLength), textMember(json, "agent_id")},
        .folder = paths::expand(textMember(json, "cwd")),
        .transcript = QDir::fromNativeSeparators(textMember(json, "transcript_path")),
        .tool = textMember(json, "tool_name"),
        .callId = textMember(json, "tool_use_id")};
    const auto is = [&event](QStringView name) { return event.name.compare(name, Qt::CaseInsensitive) == 0; };
    if (is(u"SessionStart") || is(u"SessionEnd")) {
        event.type = is(u"SessionStart") ? HookEvent::Type::Start : HookEvent::Type::End;
        event.cause = causeNamed(textMember(json, is(u"SessionStart") ? "source" : "reason"));
    } else if (event.name == u"SubagentStart") {
        event.type = HookEvent::Type::SubagentStart;
    }
    return event;
}

void readEntrySave(HookEvent &event, const QString &tool, const Json &input)
{
    if (tool != u"journal_add" && tool != u"journal_auto_capture" && tool != u"journal_edit")
        return;
    event.type = HookEvent::Type::EntrySave;
    event.text = textMember(input, "title") + u'\n' + textMember(input, "description");
}

void readEdits(HookEvent &event, const QStringList &paths, Client client)
{
    const QString own = QFileInfo(clientConfigFile(client)).path() + u'/';
    // A client's worktrees hold the user's files.
    const bool worksThere = event.folder.startsWith(own);
    for (const QString &given : paths) {
        if (const QString path = paths::expand(given, event.folder);
            !given.isEmpty() && (worksThere || !path.startsWith(own)))
            event.paths.append(path);
    }
    if (!event.paths.isEmpty())
        event.type = HookEvent::Type::FileEdit;
}

void readTodos(HookEvent &event, const Json &items, const char *key)
{
    event.type = HookEvent::Type::TodoChange;
    event.isWholeList = true;
    for (const Json &item : items) {
        const QString status = textMember(item, "status");
        event.todos.append({{}, textMember(item, key), status != u"completed" && status != u"cancelled"});
    }
}

QString jsonOutput(const HookEvent &event, const HookReply &reply)
{
    if (!reply.warning.isEmpty())
        return fromUtf8(dumpJson({{"systemMessage", reply.warning}}));
    const Json output{{"hookEventName", event.name}, {"additionalContext", reply.context}};
    return reply.context.isEmpty() ? QString() : fromUtf8(dumpJson({{"hookSpecificOutput", output}}));
}

} // namespace daybook::hookparts
