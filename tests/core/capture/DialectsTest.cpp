#include "core/capture/clients/HookDialect.h"
#include "core/platform/Paths.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class DialectsTest : public QObject
{
    Q_OBJECT

    using Type = HookEvent::Type;

    QTemporaryDir m_folder;

    HookEvent afterTool(const char *name, const char *tool, const Json &input, const Json &response) const
    {
        const Json event{{"hook_event_name", name}, {"turn_id", "t"},      {"cwd", m_folder.path()},
                         {"tool_name", tool},       {"tool_input", input}, {"tool_response", response}};
        return must(HookDialect::of(event["hook_event_name"] == "AfterTool" ? u"gemini"_s : QString(), event))
            .read(event);
    }

private slots:
    void codexEditsAreReadFromItsPatch()
    {
        const QString patch =
            u"*** Begin Patch\n*** Update File: a b.c\n*** Move to: new.c\n+*** Add File: not.c\n*** Delete File: /x/gone.c\n*** Add File: %1\n"_s
                .arg(paths::expand(u"~/.codex/memory.md"_s));
        qunsetenv("CODEX_HOME");
        const HookEvent event = afterTool("PostToolUse", "apply_patch", {{"command", patch}}, "Success.");
        QCOMPARE(event.type, Type::FileEdit);
        QCOMPARE(afterTool("PostToolUse", "apply_patch", {{"command", patch}}, "apply_patch verification failed").type,
                 Type::Other);
        QCOMPARE(event.paths, QStringList({m_folder.filePath(u"a b.c"_s), m_folder.filePath(u"new.c"_s),
                                           paths::expand(u"/x/gone.c"_s, m_folder.path())}));
    }

    void codexCommandsAreJudgedByTheirText()
    {
        const auto ran = [this](const char *command, const char *output) {
            return afterTool("PostToolUse", "Bash", {{"command", command}}, output);
        };
        writeFile(m_folder.filePath(u"a.c"_s), "x");
        for (const char *command : {"cat a.c", "sed -n '1,80p' a.c", "nl -ba 'a.c' | sed -n '5,9p'", "head -n 20 a.c"})
            QCOMPARE(ran(command, "error: in a comment").paths, QStringList{m_folder.filePath(u"a.c"_s)});
        for (const char *command : {"cat missing.c", "cat x > a.c", "sed -i s/a/b/ a.c"})
            QCOMPARE(ran(command, "").type, Type::CommandRun);
        QVERIFY(ran("make", "a.c:1: error: expected ';'").hasFailed && ran("pytest", "1 failed, 3 passed").hasFailed);
        QVERIFY(!ran("pytest", "0 failed, test_errors passed").hasFailed
                && !ran("grep -r Error .", "a.py: KeyError: x").hasFailed);
    }

    void geminiTellsItsExitCodeInProse()
    {
        const auto ran = [this](const char *result) {
            return afterTool("AfterTool", "run_shell_command", {{"command", "make"}}, {{"llmContent", result}});
        };
        const HookEvent failed = ran("Output: no rule\nExit Code: 2\nProcess Group PGID: 7");
        QVERIFY(failed.hasFailed);
        QCOMPARE(failed.output, u"no rule"_s);
        QVERIFY(!ran("Output: log\nExit Code: 1\nretried, fine\nProcess Group PGID: 7").hasFailed);
        QCOMPARE(afterTool("AfterTool", "replace", {{"file_path", "a.c"}}, {{"error", {{"message", "no match"}}}}).type,
                 Type::Other);
    }

    void geminisPromptLosesTheBriefThatWasPutBeforeIt()
    {
        const Json event{{"hook_event_name", "BeforeAgent"},
                         {"prompt", "<hook_context>The brief</hook_context>\n\nFix it"}};
        QCOMPARE(must(HookDialect::of({}, event)).read(event).text, u"Fix it"_s);
        QVERIFY_FAILS(HookDialect::of(u"vscode"_s, event), u"no hooks");
    }
};

DAYBOOK_TEST(DialectsTest);

} // namespace daybook::test

#include "DialectsTest.moc"
