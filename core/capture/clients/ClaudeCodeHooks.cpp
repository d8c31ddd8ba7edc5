#include "core/capture/clients/ClaudeCodeHooks.h"

#include "core/base/Text.h"
#include "core/capture/clients/HookParts.h"
#include "core/connect/ClaudeCode.h"
#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"

#include <QDir>

#include <array>

namespace daybook::claudecode {
namespace {

using EventType = HookEvent::Type;

/// Claude Code sends these as prompts, or puts them before one.
constexpr std::array InjectedTags{"task-notification"_L1,    "system-reminder"_L1,      "local-command-stdout"_L1,
                                  "local-command-stderr"_L1, "local-command-caveat"_L1, "bash-input"_L1,
                                  "bash-stdout"_L1,          "bash-stderr"_L1,          "teammate-message"_L1,
                                  "agent-message"_L1,        "ide_opened_file"_L1,      "ide_selection"_L1};

QString typedPart(const QString &prompt)
{
    QStringView rest = QStringView(prompt).trimmed();
    while (rest.startsWith(u'<')) {
        const auto tag = std::ranges::find_if(InjectedTags, [rest](auto name) { return rest.mid(1).startsWith(name); });
        const qsizetype end = tag == InjectedTags.end() ? -1 : rest.indexOf(QString(u"</"_s + *tag + u'>'));
        if (end < 0)
            break;
        // What follows a notification is the client's advice about it.
        rest = tag == InjectedTags.begin() ? QStringView() : rest.mid(end + tag->size() + 3).trimmed();
    }
    return rest.toString();
}

void readPrompt(HookEvent &event, const Json &json)
{
    event.type = EventType::Prompt;
    event.text = typedPart(textMember(json, "prompt"));
    if (!event.text.startsWith(u'/'))
        return;
    const auto end = std::find_if(event.text.cbegin() + 1, event.text.cend(), [](QChar unit) {
        return !unit.isLetterOrNumber() && unit != u'-' && unit != u'_' && unit != u':';
    });
    const qsizetype length = end - event.text.cbegin();
    if (length == 1 || (end != event.text.cend() && !end->isSpace()))
        return; // A path.
    event.slashCommand = event.text.mid(1, length - 1);
    if (constexpr auto Plugin = "daybook:"_L1; event.slashCommand.startsWith(Plugin))
        event.slashCommand.remove(0, Plugin.size());
    event.text = event.text.mid(length).trimmed();
}

/// Its memory, plans and task lists, which it writes with the same tools as the user's files.
bool isClaudesOwnFile(const QString &path)
{
    const QString settings = clientConfigFile(Client::ClaudeCode);
    for (const auto folder : {"/projects/"_L1, "/plans/"_L1, "/tasks/"_L1, "/todos/"_L1, "/agent-memory"_L1}) {
        if (path.contains(QString(u"/.claude"_s + folder)) || path.startsWith(QFileInfo(settings).path() + folder))
            return true;
    }
    if (const QString scratch = qEnvironmentVariable("CLAUDE_CODE_TMPDIR");
        !scratch.isEmpty() && path.startsWith(QDir(scratch).filePath(u"claude"_s)))
        return true;
    if (!path.endsWith(u".md"))
        return false;
    const Json chosen = parseJson(readStateFile(settings).toStdString()).value_or(Json());
    return std::ranges::any_of(std::array{"autoMemoryDirectory", "plansDirectory"}, [&](const char *key) {
        const QString folder = textMember(chosen, key);
        return !folder.isEmpty()
               && path.startsWith(paths::expand(folder, qEnvironmentVariable("CLAUDE_PROJECT_DIR")) + u'/');
    });
}

void readFileUse(HookEvent &event, EventType type, const Json &input)
{
    const QString path = textMember(input, input.contains("notebook_path") ? "notebook_path" : "file_path");
    event.paths = {paths::expand(path, event.folder)};
    if (!path.isEmpty() && (type == EventType::FileRead || !isClaudesOwnFile(event.paths.first())))
        event.type = type;
}

bool runsCommands(const QString &tool)
{
    return tool == u"Bash" || tool == u"PowerShell";
}

void readCommand(HookEvent &event, const Json &json, bool hasFailed)
{
    const Json &input = member(json, "tool_input");
    const Json &response = member(json, "tool_response");
    if (member(input, "run_in_background") == true)
        return; // It has only started.
    event.type = EventType::CommandRun;
    const bool wasInterrupted = member(json, "is_interrupt") == true || member(response, "interrupted") == true;
    event.text = wasInterrupted ? QString() : textMember(input, "command");
    event.hasFailed = hasFailed && !wasInterrupted;
    event.output =
        hasFailed ? textMember(json, "error") : textMember(response, "stdout") + u'\n' + textMember(response, "stderr");
    if (hasFailed && event.output.startsWith(u"Exit code "))
        event.output = event.output.section(u'\n', 1);
    if (const Json &duration = member(json, "duration_ms"); duration.is_number())
        event.duration = std::chrono::milliseconds(qint64(std::clamp(duration.get<double>(), 0.0, 1e9)));
}

Todo todoIn(const Json &item, const Json &id)
{
    const QString status = textMember(item, "status");
    return {id.is_number() ? fromUtf8(id.dump()) : (id.is_string() ? id.get<QString>() : QString()),
            textMember(item, "subject"),
            status.isEmpty() ? std::nullopt : std::optional(status != u"completed" && status != u"deleted")};
}

void readToolResult(HookEvent &event, const Json &json)
{
    const Json &input = member(json, "tool_input");
    const Json &response = member(json, "tool_response");
    const QString &tool = event.tool;
    if (tool == u"Write" || tool == u"Edit" || tool == u"MultiEdit" || tool == u"NotebookEdit") {
        readFileUse(event, EventType::FileEdit, input);
    } else if (runsCommands(tool)) {
        readCommand(event, json, false);
    } else if (tool == u"TodoWrite") {
        hookparts::readTodos(event, member(input, "todos"), "content");
    } else if (tool == u"TaskCreate" || tool == u"TaskUpdate") {
        event.type = EventType::TodoChange;
        event.todos = {
            todoIn(input, tool == u"TaskCreate" ? member(member(response, "task"), "id") : member(input, "taskId"))};
    } else if (tool.startsWith(u"mcp__") && member(response, "isError") != true) {
        hookparts::readEntrySave(event, tool.section(u"__"_s, -1), input);
    }
}

} // namespace

HookEvent readHookEvent(const Json &json)
{
    HookEvent event = hookparts::readCommon(json, Client::ClaudeCode);
    const QString &name = event.name;
    if (name == u"UserPromptSubmit") {
        readPrompt(event, json);
    } else if ((name == u"PreToolUse" || name == u"PostToolUse") && event.tool == u"Read") {
        readFileUse(event, EventType::FileRead, member(json, "tool_input"));
    } else if (name == u"PreToolUse" && event.tool.startsWith(ToolPrefix)) {
        event.type = EventType::OwnToolCall;
        event.tool.remove(0, ToolPrefix.size());
    } else if (name == u"PostToolUse") {
        readToolResult(event, json);
    } else if (name == u"PostToolUseFailure" && runsCommands(event.tool)) {
        readCommand(event, json, true);
    } else if (name == u"Stop") {
        event.type = EventType::Answer;
        event.text = textMember(json, "last_assistant_message");
    } else if (name == u"PreCompact") {
        event.type = EventType::Compaction;
    }
    return event;
}

QString hookOutput(const HookEvent &event, const HookReply &reply)
{
    if (reply.allowsTool) {
        const Json output{{"hookEventName", event.name},
                          {"permissionDecision", "allow"},
                          {"permissionDecisionReason", "This Daybook tool only reads."}};
        return fromUtf8(dumpJson({{"hookSpecificOutput", output}}));
    }
    // Only these two hand plain text to the model.
    const bool takesText = event.type == EventType::Start || event.type == EventType::Prompt;
    return takesText && reply.warning.isEmpty() ? reply.context : hookparts::jsonOutput(event, reply);
}

} // namespace daybook::claudecode
