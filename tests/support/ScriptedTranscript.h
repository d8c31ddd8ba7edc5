#pragma once

#include "core/base/Json.h"
#include "core/time/TimeText.h"
#include "tests/support/TempStore.h"

#include <QDir>

namespace daybook::test {

/// Writes a conversation as Claude Code does, with a second between its lines.
struct ScriptedTranscript
{
    QString session = u"first"_s;
    QString cwd = u"/home/dev/shop"_s;
    Instant time = utc("2026-12-25 08:59:00");
    QByteArray bytes;

    ScriptedTranscript &line(const char *type, const Json &content, const Json &more = Json::object())
    {
        time += 1s;
        Json object{{"isSidechain", false}, {"message", {{"role", type}, {"content", content}}},
                    {"type", type},         {"timestamp", utcIsoTime(time)},
                    {"cwd", cwd},           {"sessionId", session},
                    {"gitBranch", "main"}};
        object.update(more);
        bytes += QByteArray::fromStdString(dumpJson(object)) + '\n';
        return *this;
    }

    ScriptedTranscript &ask(const QString &prompt) { return line("user", prompt); }
    ScriptedTranscript &say(const QString &text)
    {
        return line("assistant", Json::array({{{"type", "text"}, {"text", text}}}));
    }
    ScriptedTranscript &use(const char *tool, const Json &input, const QString &result, bool isError = false)
    {
        const QString id = u"toolu_%1_"_s.arg(bytes.size());
        line("assistant", Json::array({{{"type", "tool_use"}, {"id", id}, {"name", tool}, {"input", input}}}));
        return line(
            "user",
            Json::array({{{"type", "tool_result"}, {"tool_use_id", id}, {"content", result}, {"is_error", isError}}}));
    }
    ScriptedTranscript &edit(const QString &file)
    {
        return use("Write",
                   {{"file_path", QDir::isAbsolutePath(file) ? file : cwd + u'/' + file}, {"content", "FILE BODY"}},
                   u"Done"_s);
    }
    ScriptedTranscript &pass(const QString &command, const QString &output = {})
    {
        return use("Bash", {{"command", command}}, output);
    }
    ScriptedTranscript &fail(const QString &command, const QString &output)
    {
        return use("Bash", {{"command", command}}, u"Exit code 1\n"_s + output, true);
    }

    /// Returns the file's path.
    QString save(const QString &folder) const
    {
        const QString path = u"%1/%2.jsonl"_s.arg(folder, session);
        writeFile(path, bytes);
        return path;
    }
};

} // namespace daybook::test
