#pragma once

#include "core/capture/Hooks.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/search/Search.h"
#include "tests/support/Program.h"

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
    QString client = processes::markOf(QCoreApplication::applicationPid());

    QString send(const char *name, Json event = Json::object())
    {
        clock.advance(1s);
        event.update({{"hook_event_name", name}, {"session_id", session}, {"cwd", cwd}});
        return must(Hooks(store, {client, [](const QString &tool) { return tool == u"recall"; }}).answer(event));
    }

    QString start(const char *source = "startup") { return send("SessionStart", {{"source", source}}); }
    QString prompt(const QString &text = u"go on"_s) { return send("UserPromptSubmit", {{"prompt", text}}); }
    void stop(const QString &answer) { send("Stop", {{"last_assistant_message", answer}}); }
    void end() { send("SessionEnd", {{"reason", "other"}}); }

    void edit(const QString &file)
    {
        const Json input{{"file_path", file.startsWith(u'/') ? file : cwd + u'/' + file}, {"content", "CONTENTS"}};
        send("PostToolUse", {{"tool_name", "Write"}, {"tool_input", input}});
    }

    void saveByTool()
    {
        clock.advance(1s);
        must(records(Caller::agent(u"claude-code"_s)).add(Kind::Entry, {.project = u"app"_s, .title = u"Saved"_s}));
        send("PostToolUse", {{"tool_name", "mcp__plugin_daybook_db__journal_auto_capture"}});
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
