#include "core/capture/clients/CodexHooks.h"

#include "core/capture/ShellText.h"
#include "core/capture/clients/HookParts.h"
#include "core/platform/Paths.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace daybook::codex {
namespace {

QStringList pathsInPatch(const QString &patch)
{
    static const QRegularExpression heading(uR"(^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$)"_s,
                                            QRegularExpression::MultilineOption);
    QStringList paths;
    for (const QRegularExpressionMatch &match : heading.globalMatch(patch))
        paths.append(match.captured(1).trimmed());
    return paths;
}

/// Codex has no tool that reads a file, and tells a hook no exit code.
void readShell(HookEvent &event, const QString &command, const QString &output)
{
    const QString shown = shell::fileShownBy(command);
    if (const QString path = paths::expand(shown, event.folder); !shown.isEmpty() && QFileInfo(path).isFile()) {
        event.type = HookEvent::Type::FileRead;
        event.paths = {path};
        return;
    }
    event.type = HookEvent::Type::CommandRun;
    event.text = command;
    event.output = output;
    event.hasFailed = !shell::onlyLooks(command) && shell::tellsOfFailure(output);
}

void readAfterTool(HookEvent &event, const Json &json)
{
    const Json &input = member(json, "tool_input");
    const QString output = textMember(json, "tool_response");
    if (event.tool == u"apply_patch" && (output.isEmpty() || output.contains(u"Success")))
        hookparts::readEdits(event, pathsInPatch(textMember(input, "command")), Client::Codex);
    else if (event.tool == u"Bash")
        readShell(event, textMember(input, "command"), output);
    else if (event.tool == u"update_plan")
        hookparts::readTodos(event, member(input, "plan"), "step");
    else if (event.tool.startsWith(u"mcp__") && member(member(json, "tool_response"), "isError") != true)
        hookparts::readEntrySave(event, event.tool.section(u"__"_s, -1), input);
}

} // namespace

HookEvent readHookEvent(const Json &json)
{
    HookEvent event = hookparts::readCommon(json, Client::Codex);
    if (event.name == u"UserPromptSubmit") {
        event.type = HookEvent::Type::Prompt;
        event.text = textMember(json, "prompt").trimmed();
    } else if (event.name == u"PostToolUse") {
        readAfterTool(event, json);
    } else if (event.name == u"Stop") {
        event.type = HookEvent::Type::Answer;
        event.text = textMember(json, "last_assistant_message");
    } else if (event.name == u"PreCompact") {
        event.type = HookEvent::Type::Compaction;
    }
    return event;
}

} // namespace daybook::codex
