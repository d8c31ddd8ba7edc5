#include "core/transfer/past/Prose.h"
#include "core/transfer/past/TranscriptFormat.h"

#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace daybook::past {
namespace {

/// A command is a script, or the words of `bash -lc SCRIPT` or of a program.
ShellCommand codexCommand(const QJsonValue &command)
{
    const QStringList words = command.toVariant().toStringList();
    const bool isScript = words.size() == 3 && (words[1] == u"-lc" || words[1] == u"-c" || words[1] == u"-Command");
    return ShellCommand::of(isScript ? words.last() : words.join(u' '));
}

/// Newer versions log each step as a completed item. Older ones have events for messages, and for tools only what was
/// exchanged with the model.
class CodexReading final : public LineReading
{
public:
    explicit CodexReading(TranscriptBuilder &builder) : m_builder(builder) {}

    bool wants(QByteArrayView line) const override
    {
        constexpr qsizetype TypesWithin = 200;
        const QByteArrayView start = line.first(std::min(line.size(), TypesWithin));
        if (start.contains(R"("type":"response_item")"))
            return !m_hasItems && !start.contains(R"("type":"reasoning")") && !start.contains(R"("type":"message")");
        return !start.contains(R"("type":"token_count")") && !start.contains(R"("type":"world_state")")
               && !start.contains(R"("type":"compacted")");
    }

    void take(const QJsonObject &line) override
    {
        const QJsonObject payload = line[u"payload"].toObject();
        const QString kind = line[u"type"].toString();
        const QString type = payload[u"type"].toString();
        m_builder.setScene(line[u"timestamp"].toString(), payload[u"cwd"].toString(),
                           payload[u"git"][u"branch"].toString());
        if (kind == u"session_meta") {
            m_builder.identify(payload[u"id"].toString());
            m_isSubagent |= payload[u"source"].toObject().contains(u"subagent");
        }
        if (m_isSubagent)
            return;
        if (type == u"item_completed") {
            takeItem(payload[u"item"].toObject());
        } else if (type == u"user_message") {
            m_hasItems = false;
            m_builder.ask(typedText(payload[u"message"].toString()));
        } else if (kind == u"event_msg" && (type == u"agent_message" || type == u"task_complete")) {
            m_builder.say(payload[u"message"].toString(payload[u"last_agent_message"].toString()));
        } else if (kind == u"response_item" && !m_hasItems) {
            takeExchange(type, payload);
        }
    }

    void finish() override {}

private:
    void takeItem(const QJsonObject &item)
    {
        const QString type = item[u"type"].toString();
        const QString status = item[u"status"].toString(u"completed"_s);
        if (type == u"UserMessage") {
            m_hasItems = true;
            m_builder.ask(typedText(textOfParts(item[u"content"])));
        } else if (type == u"AgentMessage") {
            m_builder.say(textOfParts(item[u"content"]));
        } else if (type == u"Plan") {
            m_builder.agree(item[u"text"].toString());
        } else if (type == u"CommandExecution" && item[u"exit_code"].isDouble() && status != u"declined") {
            m_builder.run(codexCommand(item[u"command"])
                              .finished(item[u"exit_code"].toInt() != 0, item[u"aggregated_output"].toString()));
        } else if (type == u"FileChange" && status == u"completed") {
            const QJsonObject changes = item[u"changes"].toObject();
            for (auto change = changes.begin(); change != changes.end(); ++change)
                m_builder.edit(change.value().toObject().value(u"move_path").toString(change.key()));
        }
    }

    void takeExchange(const QString &type, const QJsonObject &payload)
    {
        const QString id = payload[u"call_id"].toString();
        if (type == u"function_call" || type == u"custom_tool_call") {
            const QJsonObject arguments = QJsonDocument::fromJson(payload[u"arguments"].toString().toUtf8()).object();
            const QJsonValue command = arguments.contains(u"cmd") ? arguments[u"cmd"] : arguments[u"command"];
            if (payload[u"name"] == u"apply_patch"_s)
                m_calls.insert(id, ShellCommand::of(u"apply_patch"_s));
            else if (!command.isUndefined())
                m_calls.insert(id, codexCommand(command));
        } else if (type.endsWith(u"_call_output") && m_calls.contains(id)) {
            takeOutput(m_calls.take(id), textOfParts(payload[u"output"]));
        }
    }

    void takeOutput(const ShellCommand &command, const QString &text)
    {
        static const QRegularExpression exitCode(uR"(^(?:Exit code:|Process exited with code) (-?\d+))"_s,
                                                 QRegularExpression::MultilineOption);
        static const QRegularExpression patched(uR"(^[AMD] (.+)$)"_s, QRegularExpression::MultilineOption);
        if (command.isLookup)
            return;
        const QJsonObject wrapped =
            text.startsWith(u'{') ? QJsonDocument::fromJson(text.toUtf8()).object() : QJsonObject();
        const QString code = wrapped.isEmpty() ? exitCode.match(safeText(text, 300)).captured(1)
                                               : wrapped[u"metadata"][u"exit_code"].toVariant().toString();
        const QString output = wrapped[u"output"].toString(text.section(u"Output:\n"_s, 1));
        if (command.text.startsWith(u"apply_patch")) {
            for (const auto &file : patched.globalMatch(code == u"0" ? output : QString()))
                m_builder.edit(file.captured(1));
        } else if (!code.isEmpty()) {
            m_builder.run(command.finished(code != u"0", output));
        }
    }

    TranscriptBuilder &m_builder;
    QHash<QString, ShellCommand> m_calls;
    bool m_hasItems = false;
    bool m_isSubagent = false;
};

} // namespace

const TranscriptFormat codexFormat{
    .client = "Codex"_L1,
    .homeVariable = "CODEX_HOME",
    .folders =
        [](const QString &home) {
            const QString folder = home.isEmpty() ? u"~/.codex"_s : home;
            return QStringList{folder + u"/sessions"_s, folder + u"/archived_sessions"_s};
        },
    .recognises =
        [](const QJsonObject &line) {
            const QString type = line[u"type"].toString();
            return (type == u"session_meta" || type == u"event_msg") && line[u"payload"].isObject();
        },
    .startReading = [](const QString &, TranscriptBuilder &builder) -> std::unique_ptr<LineReading> {
        return std::make_unique<CodexReading>(builder);
    }};

} // namespace daybook::past
