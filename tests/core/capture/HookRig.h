#pragma once

#include "core/capture/Hooks.h"
#include "core/capture/clients/ClaudeCodeHooks.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/search/Search.h"
#include "tests/support/Program.h"

#include <QDirIterator>
#include <QFile>

namespace daybook::test {

/// Plays Claude Code's part against a real store, with a clock that moves a second for each event.
struct HookRig : TempStore
{
    HookRig() { QFile::remove(paths::configFile()); }
    ~HookRig() { QFile::remove(paths::configFile()); }
    Q_DISABLE_COPY_MOVE(HookRig)

    Home home;
    QString cwd = home.makeRepository(u"app"_s);
    QString session = u"first"_s;
    QString agent;
    QString client = processes::markOf(QCoreApplication::applicationPid());

    /// What the hook prints.
    QString send(const char *name, Json json = Json::object())
    {
        clock.advance(1s);
        json.update({{"hook_event_name", name}, {"session_id", session}, {"cwd", cwd}});
        if (!agent.isEmpty())
            json["agent_id"] = agent;
        const HookEvent event = claudecode::readHookEvent(json);
        Hooks hooks(store, {client, [](const QString &tool) { return tool == u"recall"; }}, event);
        const HookReply reply = must(hooks.answer());
        must(hooks.finishUp());
        return claudecode::hookOutput(event, reply);
    }

    /// What the model gets of an event that must be answered in JSON.
    QString contextOf(const char *name, const Json &json)
    {
        const QString output = send(name, json);
        return output.isEmpty()
                   ? output
                   : Json::parse(output.toStdString()).at("hookSpecificOutput").at("additionalContext").get<QString>();
    }

    QString start(const char *source = "startup") { return send("SessionStart", {{"source", source}}); }
    QString prompt(const QString &text = u"go on"_s) { return send("UserPromptSubmit", {{"prompt", text}}); }
    void stop(const QString &answer) { send("Stop", {{"last_assistant_message", answer}}); }
    void end() { send("SessionEnd", {{"reason", "other"}}); }

    /// The brief of the conversation that follows.
    QString clear()
    {
        send("SessionEnd", {{"reason", "clear"}});
        session += u'+';
        return start("clear");
    }

    QString compact()
    {
        send("PreCompact");
        return start("compact");
    }

    QString read(const QString &file)
    {
        const Json input{{"file_path", QDir(cwd).filePath(file)}};
        return contextOf("PreToolUse", {{"tool_name", "Read"}, {"tool_input", input}});
    }

    void pass(const QString &command, const QString &output = {})
    {
        send("PostToolUse",
             {{"tool_name", "Bash"}, {"tool_input", {{"command", command}}}, {"tool_response", {{"stdout", output}}}});
    }

    QString fail(const QString &command, const QString &output)
    {
        const QString error = u"Exit code 1\n"_s + output;
        return contextOf("PostToolUseFailure",
                         {{"tool_name", "Bash"}, {"tool_input", {{"command", command}}}, {"error", error}});
    }

    void edit(const QString &file)
    {
        const Json input{{"file_path", QDir(cwd).filePath(file)}, {"content", "CONTENTS"}};
        send("PostToolUse", {{"tool_name", "Write"}, {"tool_input", input}});
    }

    Records recordsOfAgent(const QString &conversation)
    {
        clock.advance(1s);
        Caller caller = Caller::agent(u"claude-code"_s);
        caller.conversation = conversation;
        return records(caller);
    }

    void saveByTool(const QString &title = u"Saved"_s)
    {
        must(recordsOfAgent(session).add(Kind::Entry, {.project = u"app"_s, .title = title}));
        send("PostToolUse",
             {{"tool_name", "mcp__plugin_daybook_db__journal_auto_capture"}, {"tool_input", {{"title", title}}}});
    }

    /// All that hooks have noted of conversations.
    QByteArray state() const
    {
        QByteArray all;
        for (QDirIterator files(Conversations(store.path()).folder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            all += readFile(files.next());
        return all;
    }

    /// One character for each of `count` prompts: `!` for a reminder and `.` for silence.
    QString reminders(int count)
    {
        QString pattern;
        for (int i = 0; i < count; ++i) {
            const QString output = prompt();
            pattern += output.isEmpty() ? u'.' : (output.contains(u"journal_auto_capture") ? u'!' : u'?');
        }
        return pattern;
    }

    QList<Record> netEntries()
    {
        return must(Search(store, Caller::window()).entries({.tags = {u"auto-capture"_s}}, {})).entries;
    }
};

} // namespace daybook::test
