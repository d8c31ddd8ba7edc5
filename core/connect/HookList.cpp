#include "core/connect/HookList.h"

#include "core/connect/JsonText.h"
#include "core/connect/ShellWords.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace daybook::hooklist {
namespace {

struct WantedHook
{
    const char *event;
    const char *matcher = nullptr;
};

QList<WantedHook> hooksFor(Client client)
{
    if (client == Client::Codex) {
        return {{"SessionStart"},
                {"SubagentStart"},
                {"UserPromptSubmit"},
                {"PostToolUse", "^(Bash|apply_patch|update_plan|mcp__.*__journal_(add|auto_capture|edit))$"},
                {"Stop"},
                {"PreCompact"},
                {"SessionEnd"}};
    }
    return {
        {"SessionStart"},
        {"BeforeAgent"},
        {"BeforeTool", "^mcp_daybook_"},
        {"AfterTool",
         "^(read_file|replace|write_file|write_todos|run_shell_command|mcp_daybook_journal_(add|auto_capture|edit))$"},
        {"AfterAgent"},
        {"SessionEnd"}};
}

Json groupFor(Client client, const WantedHook &hook, const QString &command)
{
    Json handler{{"type", "command"}, {"command", command}};
    // Codex counts in seconds and gives an ending session three. Gemini counts in milliseconds.
    handler.update(client == Client::Codex ? Json{{"timeout", 3}} : Json{{"name", "daybook"}, {"timeout", 5'000}});
    Json group = hook.matcher ? Json{{"matcher", hook.matcher}} : Json::object();
    group["hooks"] = Json::array({handler});
    return group;
}

struct FoundHook
{
    std::string event;
    size_t group = 0;
    size_t handler = 0;
    QString command;
};

QList<FoundHook> ownHooksIn(const Json &config)
{
    static const QRegularExpression ours(uR"((^|[/\\])daybook(\.exe)?['"]?\)? hook( |$))"_s);
    QList<FoundHook> found;
    const Json &events = member(config, "hooks");
    for (const auto &[event, groups] : events.items()) {
        for (size_t group = 0; events.is_object() && groups.is_array() && group < groups.size(); ++group) {
            const Json &handlers = member(groups[group], "hooks");
            for (size_t handler = 0; handlers.is_array() && handler < handlers.size(); ++handler) {
                if (const QString command = textMember(handlers[handler], "command"); command.contains(ours))
                    found.append({event, group, handler, command});
            }
        }
    }
    return found;
}

/// With whatever holds nothing else, not even a comment.
void takeOut(JsonText &document, const FoundHook &hook)
{
    const JsonText::Member events = *document.find(document.root(), "hooks");
    const JsonText::Member event = *document.find(events.value, hook.event);
    const auto groups = document.members(event.value);
    const auto handlers = document.members(document.find(groups[hook.group].value, "hooks")->value);
    JsonText::Member widest = handlers[hook.handler];
    for (const auto &[holder, count] : {std::pair(groups[hook.group], handlers.size()), std::pair(event, groups.size()),
                                        std::pair(events, document.members(events.value).size())}) {
        if (count > 1 || document.hasComment(holder))
            break;
        widest = holder;
    }
    document.erase(widest);
}

void repoint(JsonText &document, const FoundHook &hook, const QString &command)
{
    const size_t event = document.find(document.find(document.root(), "hooks")->value, hook.event)->value;
    const size_t handlers = document.find(document.members(event)[hook.group].value, "hooks")->value;
    document.set(document.members(handlers)[hook.handler].value, "command", command);
}

void putIn(JsonText &document, const char *event, const Json &group)
{
    if (!document.find(document.root(), "hooks"))
        document.set(document.root(), "hooks", Json::object());
    const size_t events = document.find(document.root(), "hooks")->value;
    if (!document.find(events, event))
        document.set(events, event, Json::array());
    document.append(document.find(events, event)->value, group);
}

} // namespace

QString fileOf(Client client)
{
    if (client == Client::Codex)
        return QFileInfo(clientConfigFile(client)).path() + u"/hooks.json"_s;
    return client == Client::Gemini ? clientConfigFile(client) : QString();
}

QString commandOf(Client client, const Launch &launch)
{
    return shellCommand({launch.program, u"hook"_s, u"--client"_s, clientId(client), u"--db"_s, launch.store});
}

Result<std::string> edited(Client client, const std::string &text, const std::optional<QString> &command)
{
    const Result<Json> config = JsonText::parse(text);
    RETURN_IF_FAILED(config);
    const QList<FoundHook> present = ownHooksIn(*config);
    if (!command && present.isEmpty())
        return text;

    JsonText document(text);
    // From the last, so that the places of the others hold.
    std::for_each(present.crbegin(), present.crend(), [&](const FoundHook &hook) {
        if (!command)
            takeOut(document, hook);
        else if (hook.command != *command)
            repoint(document, hook, *command);
    });
    for (const WantedHook &hook : command ? hooksFor(client) : QList<WantedHook>()) {
        const Json &events = member(*config, "hooks");
        if ((config->contains("hooks") && !events.is_object())
            || (events.contains(hook.event) && !events[hook.event].is_array()))
            return Error{ErrorCode::Damaged, tr("Its \"hooks\" are not an object with a list for each event.")};
        if (std::ranges::count(present, std::string(hook.event), &FoundHook::event) == 0)
            putIn(document, hook.event, groupFor(client, hook, *command));
    }
    return document.text();
}

QStringList placesIn(const std::string &text)
{
    QStringList places;
    for (const FoundHook &hook : ownHooksIn(JsonText::parse(text).value_or(Json())))
        places << u"%1:%2:%3"_s.arg(QString::fromStdString(hook.event)).arg(hook.group).arg(hook.handler);
    return places;
}

} // namespace daybook::hooklist
