#include "core/transfer/past/Prose.h"
#include "core/transfer/past/TranscriptFormat.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace daybook::past {
namespace {

/// A message is written again under its id as it grows, and a rewind takes messages back, so nothing is final before
/// the file's end. `$patch` lines only restate or compress what the model is sent.
class GeminiReading final : public LineReading
{
public:
    GeminiReading(const QString &path, TranscriptBuilder &builder) : m_builder(builder)
    {
        constexpr qint64 LongestPath = 4096;
        QFile root(QFileInfo(path).dir().filePath(u"../.project_root"_s));
        if (QFileInfo(root).isFile() && root.open(QIODevice::ReadOnly))
            m_builder.setScene({}, QString::fromUtf8(root.read(LongestPath)).trimmed());
    }

    bool wants(QByteArrayView line) const override { return !line.startsWith(R"({"$patch")"); }

    void take(const QJsonObject &line) override
    {
        if (const QJsonValue first = line[u"$rewindTo"]; first.isString()) {
            for (const qsizetype kept = m_places.value(first.toString(), m_messages.size()); m_messages.size() > kept;)
                m_places.remove(m_messages.takeLast().id);
        } else if (line[u"id"].isString()) {
            takeMessage(line);
        } else {
            takeHeader(line.contains(u"$set") ? line[u"$set"].toObject() : line);
        }
    }

    void finish() override
    {
        for (const Message &message : m_isSubagent ? QList<Message>() : std::exchange(m_messages, {})) {
            m_builder.setScene(message.time);
            if (!message.isPersons)
                m_builder.say(message.text);
            else if (!message.text.isEmpty())
                m_builder.ask(message.text);
            for (const QString &file : message.files)
                m_builder.edit(file);
            for (const ShellCommand &command : message.commands)
                m_builder.run(command);
        }
    }

private:
    struct Message
    {
        QString id;
        QString time;
        bool isPersons = false;
        QString text;
        QStringList files;
        QList<ShellCommand> commands;
    };

    void takeHeader(const QJsonObject &header)
    {
        m_builder.identify(header[u"sessionId"].toString());
        m_isSubagent |= header[u"kind"] == u"subagent"_s;
        if (header[u"summary"].isString())
            m_builder.entitle(header[u"summary"].toString());
        for (const auto &message : header[u"messages"].toArray())
            takeMessage(message.toObject());
    }

    void takeMessage(const QJsonObject &line)
    {
        constexpr qsizetype MostHeld = 8'000;
        static const QRegularExpression workspace(
            uR"(^<session_context>(?s:.*?)Workspace Directories:\**\n +- (.+))"_s);
        Message message{line[u"id"].toString(), line[u"timestamp"].toString(), line[u"type"] == u"user"_s};
        if (!message.isPersons && line[u"type"] != u"gemini"_s)
            return;
        const QString text = textOfParts(line[line.contains(u"displayContent") ? u"displayContent"_s : u"content"_s]);
        if (m_builder.folder().isEmpty())
            m_builder.setScene({}, workspace.match(text).captured(1));
        message.text = keptProse(message.isPersons ? typedText(text) : text, MostHeld);
        for (const auto &call : line[u"toolCalls"].toArray())
            takeCall(call.toObject(), message);

        if (const qsizetype place = m_places.value(message.id, -1); place >= 0) {
            m_messages[place] = message;
        } else {
            m_places.insert(message.id, m_messages.size());
            m_messages << message;
        }
    }

    static void takeCall(const QJsonObject &call, Message &message)
    {
        static const QRegularExpression exitCode(uR"(^Exit Code: [1-9])"_s, QRegularExpression::MultilineOption);
        static const QRegularExpression frame(
            uR"(^(?:</?untrusted_context>|(?:Command|Directory|Exit Code|Signal|Background PIDs|Process Group PGID): .*)"
            R"(|Error: \(none\))$\n?|^Output: )"_s,
            QRegularExpression::MultilineOption);
        const QString tool = call[u"name"].toString();
        const QString status = call[u"status"].toString();
        if ((tool == u"replace" || tool == u"write_file") && status == u"success")
            message.files << call[u"args"][u"file_path"].toString();
        if (tool != u"run_shell_command" || (status != u"success" && status != u"error"))
            return;
        const QJsonValue response = call[u"result"][0][u"functionResponse"][u"response"];
        QString output = response[u"output"].toString(response[u"error"].toString(call[u"result"].toString()));
        output = QString::fromUtf8(output.toUtf8()); // A regular expression takes no half of a character.
        const bool isFailure = status == u"error" || exitCode.match(output).hasMatch();
        message.commands
            << ShellCommand::of(call[u"args"][u"command"].toString()).finished(isFailure, output.remove(frame));
    }

    TranscriptBuilder &m_builder;
    QList<Message> m_messages;
    QHash<QString, qsizetype> m_places;
    bool m_isSubagent = false;
};

} // namespace

const TranscriptFormat geminiFormat{
    .client = "Gemini CLI"_L1,
    .homeVariable = "GEMINI_CLI_HOME",
    .folders = [](const QString &home) { return QStringList{(home.isEmpty() ? u"~"_s : home) + u"/.gemini/tmp"_s}; },
    .recognises =
        [](const QJsonObject &line) {
            return line[u"sessionId"].isString() && line[u"startTime"].isString() && !line.contains(u"type");
        },
    .startReading = [](const QString &path, TranscriptBuilder &builder) -> std::unique_ptr<LineReading> {
        return std::make_unique<GeminiReading>(path, builder);
    }};

} // namespace daybook::past
