#include "core/transfer/past/Prose.h"
#include "core/transfer/past/TranscriptFormat.h"

#include <QRegularExpression>

#include <map>

namespace daybook::past {
namespace {

/// `/review 12` for the markup that stands for a slash command.
QString spelledCommand(const QString &typed)
{
    static const QRegularExpression command(
        uR"(^<command-name>/?(.*?)</command-name>\s*(?:<command-args>(.*)</command-args>)?)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = command.match(typed);
    return match.hasMatch() ? u"/%1 %2"_s.arg(match.captured(1), match.captured(2)) : typed;
}

class ClaudeCodeReading final : public LineReading
{
public:
    explicit ClaudeCodeReading(TranscriptBuilder &builder) : m_builder(builder) {}

    bool wants(QByteArrayView line) const override
    {
        if (line.startsWith(R"({"type":"api-request)"))
            return false;
        // Inside a string these would have their quotes escaped.
        if (line.contains(R"("assistant")"))
            return true;
        if (line.contains(R"("tool_use_id")"))
            return std::ranges::any_of(m_calls, [line](const auto &call) { return line.contains(call.first); });
        return line.contains(R"("user")") || line.contains(R"(-title")") || line.contains(R"("queued_command")");
    }

    void take(const QJsonObject &line) override
    {
        const QString type = line[u"type"].toString();
        if (type == u"custom-title" || (type == u"ai-title" && !m_isNamed)) {
            m_isNamed = type == u"custom-title";
            m_builder.entitle(line[m_isNamed ? u"customTitle"_s : u"aiTitle"_s].toString());
        }
        if (type != u"user" && type != u"assistant" && type != u"attachment")
            return;
        if (line[u"isMeta"].toBool() || line[u"isCompactSummary"].toBool() || line[u"isApiErrorMessage"].toBool())
            return;
        m_builder.identify(line[u"sessionId"].toString());
        const QJsonValue content = line[u"message"][u"content"];
        const bool isOwn = !line[u"isSidechain"].toBool();
        const bool isPrompt = isOwn && type == u"user" && !hasPart(content, u"tool_result");
        if (isPrompt)
            finish();
        m_builder.setScene(line[u"timestamp"].toString(), line[u"cwd"].toString(), line[u"gitBranch"].toString());
        if (isPrompt) {
            takePrompt(content, line[u"origin"]);
        } else if (type == u"attachment" && isOwn) {
            takeAttachment(line[u"attachment"].toObject());
        } else if (type == u"assistant" && isOwn && line[u"message"][u"model"] != u"<synthetic>"_s) {
            m_builder.say(textOfParts(content));
        }
        for (const auto &part : content.toArray()) {
            if (const QJsonObject block = part.toObject(); block[u"type"] == u"tool_use"_s)
                takeCall(block, isOwn);
            else if (block[u"type"] == u"tool_result"_s)
                takeResult(block, line[u"toolUseResult"]);
        }
    }

    /// An edit whose result is missing may well have been made.
    void finish() override
    {
        for (const auto &[id, call] : std::exchange(m_calls, {}))
            m_builder.edit(call.file);
    }

private:
    /// A tool call whose result matters.
    struct Call
    {
        QString file;
        QString plan;
        std::optional<ShellCommand> command;
    };

    static bool hasPart(const QJsonValue &content, QStringView type)
    {
        const QJsonArray parts = content.toArray();
        return std::any_of(parts.begin(), parts.end(),
                           [type](const QJsonValue &part) { return part[u"type"].toString() == type; });
    }

    void takePrompt(const QJsonValue &content, const QJsonValue &origin)
    {
        const QString typed = typedText(textOfParts(content));
        const bool isPersons =
            origin[u"kind"].toString(u"human"_s) == u"human" && !typed.startsWith(u"[Request interrupted")
            && !typed.startsWith(u"Stop hook feedback:") && !typed.startsWith(u"This session is being continued from");
        m_builder.ask(isPersons ? spelledCommand(typed) : QString());
    }

    /// Only what the person typed while the agent was at work. Briefs and hints are attachments too.
    void takeAttachment(const QJsonObject &attachment)
    {
        if (attachment[u"type"] == u"queued_command"_s && attachment[u"commandMode"] == u"prompt"_s
            && !attachment[u"isMeta"].toBool())
            takePrompt(attachment[u"prompt"], attachment[u"origin"]);
    }

    void takeCall(const QJsonObject &block, bool isOwn)
    {
        constexpr size_t MostWaiting = 64;
        const QString tool = block[u"name"].toString();
        const QJsonValue input = block[u"input"];
        Call call;
        if (tool == u"Edit" || tool == u"MultiEdit" || tool == u"Write" || tool == u"NotebookEdit")
            call.file = input[u"file_path"].toString(input[u"notebook_path"].toString());
        else if (tool == u"ExitPlanMode")
            call.plan = input[u"plan"].toString();
        else if ((tool == u"Bash" || tool == u"PowerShell") && !input[u"run_in_background"].toBool())
            call.command = ShellCommand::of(input[u"command"].toString());
        else if (tool != u"AskUserQuestion")
            return;
        if ((call.command && call.command->isLookup) || (!isOwn && call.file.isEmpty()))
            return;
        if (m_calls.size() >= MostWaiting)
            finish();
        m_calls[block[u"id"].toString().toUtf8()] = call;
    }

    void takeResult(const QJsonObject &block, const QJsonValue &details)
    {
        static const QRegularExpression exitCode(uR"(^(?:Error: )?Exit code \d+\n?)"_s);
        static const QRegularExpression notRun(
            uR"(^(?:<tool_use_error>|The user doesn't want|\[Request interrupted|Permission (?:to|for) |\w+ToolUse|.{0,200} requires? approval))"_s);
        const auto waiting = m_calls.extract(block[u"tool_use_id"].toString().toUtf8());
        if (!waiting)
            return;
        const Call &call = waiting.mapped();
        const bool isError = block[u"is_error"].toBool();
        if (call.command) {
            const QString output = isError || call.command->isPiped ? textOfParts(block[u"content"]) : QString();
            const QString start = safeText(output, 300);
            if (!notRun.match(start).hasMatch())
                m_builder.run(call.command->finished(isError, output.mid(exitCode.match(start).capturedLength())));
        } else if (!isError) {
            m_builder.edit(call.file);
            m_builder.agree(call.plan);
            const QJsonObject answers = details[u"answers"].toObject();
            for (auto answer = answers.begin(); answer != answers.end(); ++answer)
                m_builder.agree(answer.key() + u" Chosen: "_s + answer.value().toString());
        }
    }

    TranscriptBuilder &m_builder;
    std::map<QByteArray, Call> m_calls;
    bool m_isNamed = false;
};

} // namespace

const TranscriptFormat claudeCodeFormat{
    .client = "Claude Code"_L1,
    .homeVariable = "CLAUDE_CONFIG_DIR",
    .folders =
        [](const QString &home) { return QStringList{(home.isEmpty() ? u"~/.claude"_s : home) + u"/projects"_s}; },
    .recognises =
        [](const QJsonObject &line) {
            const QString type = line[u"type"].toString();
            const bool isMessage = (type == u"user" || type == u"assistant") && line[u"message"].isObject();
            return isMessage || type == u"file-history-snapshot"
                   || (!type.isEmpty() && (line[u"sessionId"].isString() || line[u"leafUuid"].isString()));
        },
    .startReading = [](const QString &, TranscriptBuilder &builder) -> std::unique_ptr<LineReading> {
        return std::make_unique<ClaudeCodeReading>(builder);
    }};

} // namespace daybook::past
