#include "core/capture/clients/GeminiHooks.h"

#include "core/capture/clients/HookParts.h"
#include "core/platform/Paths.h"

#include <QRegularExpression>

namespace daybook::gemini {
namespace {

constexpr QLatin1StringView OwnToolPrefix("mcp_daybook_");

/// Without a terminal, Gemini puts what hooks said at the start before the first prompt.
QString withoutHookContext(const QString &prompt)
{
    constexpr auto End = "</hook_context>"_L1;
    const qsizetype end = prompt.startsWith(u"<hook_context>") ? prompt.indexOf(End) : -1;
    return prompt.mid(end < 0 ? 0 : end + End.size()).trimmed();
}

/// The result is the output, and then a line each for what went wrong and for the processes.
void readShellResult(HookEvent &event, const Json &input, const QString &result)
{
    static const QRegularExpression frame(
        uR"(\A(<\w+>\s*)?Output: |\n(Exit Code|Signal|Background PIDs|Process Group PGID): .*|\s*</\w+>\s*\z)"_s);
    static const QRegularExpression failure(
        uR"(\nExit Code: -?[1-9]\d*(\n(Signal|Background PIDs|Process Group PGID): .*)*(\s*</\w+>)?\s*\z)"_s);
    if (member(input, "is_background") == true)
        return; // It has only started.
    event.type = HookEvent::Type::CommandRun;
    event.text = result.startsWith(u"Command was ") ? QString() : textMember(input, "command"); // Cancelled.
    event.hasFailed = result.right(500).contains(failure);
    event.output = QString(result).remove(frame);
}

void readAfterTool(HookEvent &event, const Json &json)
{
    const Json &input = member(json, "tool_input");
    const Json &response = member(json, "tool_response");
    const QString path = textMember(input, "file_path");
    if (event.tool == u"run_shell_command") {
        readShellResult(event, input, textMember(response, "llmContent"));
    } else if (!member(response, "error").is_null()) {
        return;
    } else if (event.tool == u"read_file" && !path.isEmpty()) {
        event.type = HookEvent::Type::FileRead;
        event.paths = {paths::expand(path, event.folder)};
    } else if (event.tool == u"replace" || event.tool == u"write_file") {
        hookparts::readEdits(event, {path}, Client::Gemini);
    } else if (event.tool == u"write_todos") {
        hookparts::readTodos(event, member(input, "todos"), "description");
    } else if (event.tool.startsWith(OwnToolPrefix)) {
        hookparts::readEntrySave(event, event.tool.mid(OwnToolPrefix.size()), input);
    }
}

} // namespace

// PreCompress is not read: it comes before every request, whether or not anything is compressed.
HookEvent readHookEvent(const Json &json)
{
    HookEvent event = hookparts::readCommon(json, Client::Gemini);
    if (event.name == u"BeforeAgent") {
        event.type = HookEvent::Type::Prompt;
        event.text = withoutHookContext(textMember(json, "prompt"));
    } else if (event.name == u"BeforeTool" && event.tool.startsWith(OwnToolPrefix)) {
        event.type = HookEvent::Type::OwnToolCall;
        event.tool.remove(0, OwnToolPrefix.size());
    } else if (event.name == u"AfterTool") {
        readAfterTool(event, json);
    } else if (event.name == u"AfterAgent") {
        event.type = HookEvent::Type::Answer;
        event.text = textMember(json, "prompt_response");
    }
    return event;
}

} // namespace daybook::gemini
