#include "core/transfer/past/Prose.h"
#include "core/transfer/past/TranscriptFile.h"
#include "tests/core/transfer/TransferStore.h"
#include "tests/support/ScriptedTranscript.h"

#include <QRandomGenerator>

namespace daybook::test {

/// What an entry says of a conversation.
class TranscriptTest : public QObject
{
    Q_OBJECT

    static QList<Record> entriesOf(const QByteArray &bytes, const QString &name = u"talk.jsonl"_s)
    {
        TransferStore t;
        writeFile(t.folder.filePath(name), bytes);
        t.importFile(t.folder.filePath(name));
        return t.all(Kind::Entry);
    }

    static QString bodyOf(const ScriptedTranscript &talk) { return entriesOf(talk.bytes).value(0).body; }

private slots:
    void readsWhatClaudeCodeWrote()
    {
        TransferStore t;
        QCOMPARE(t.importFile(fixture(u"conversations/claude"_s)).format, u"Claude Code conversations"_s);
        QList<Record> entries = t.all(Kind::Entry);
        std::ranges::sort(entries, {}, &Record::createdAt);
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries[0].title, u"The cart total ignores the quantity. Fix it and add a test."_s);
        QCOMPARE(entries[0].createdAt, utc("2026-12-26 19:43:22"));
        QCOMPARE(entries[0].project, u"shop"_s);
        QCOMPARE(entries[0].branch, u"main"_s);
        QCOMPARE(entries[0].source, u"conversation"_s);
        QCOMPARE(entries[0].files, QStringList{u"src/cart.py"_s});
        QVERIFY_CONTAINS(entries[0].body, u"Failed: `python3 tests/test_cart.py`: python3: can't open file"_s);
        QCOMPARE(entries[1].title, u"Discount rounding"_s);
        QCOMPARE(entries[1].body, u"Asked: Find where the discount is applied and plan a fix for rounding.\n\n"
                                  "Answer: No discount exists yet. I will add one in src/discount.py.\n\n"
                                  "Asked: Go on with the rounding.\n\n"
                                  "Answer: Added discounted(), which rounds half to even."_s);
        QVERIFY(t.all(Kind::Memory).isEmpty());
        t.importFile(fixture(u"conversations/claude/projects/-home-dev-shop/memory"_s));
        QVERIFY(!t.all(Kind::Memory).isEmpty());
    }

    void readsWhatOtherClientsWrote_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("Codex") << u"codex/rollout-0.177.3.jsonl"_s << QString();
        QTest::newRow("an older Codex") << u"codex/rollout-0.98.0.jsonl"_s << QString();
        QTest::newRow("Gemini CLI") << u"gemini"_s << u"The quantity is missing from the sum.\n"_s;
    }

    void readsWhatOtherClientsWrote()
    {
        QFETCH(QString, path);
        QFETCH(QString, explanation);
        TransferStore t;
        QCOMPARE(t.importFile(fixture(u"conversations/"_s + path)).added.entries, 1);
        const Record entry = t.all(Kind::Entry).first();
        QCOMPARE(entry.project, u"shop"_s);
        QCOMPARE(entry.files, QStringList{u"src/cart.py"_s});
        QCOMPARE(entry.body,
                 u"Asked: The cart total ignores the quantity. Fix it.\n\n"
                 "Failed: `python3 check.py`: AssertionError: total was 300, expected 600\n"
                 "%1Fixed by editing src/cart.py.\n\n"
                 "Answer: The total now multiplies by the quantity, because a line can hold several items.\n\n"
                 "Asked: Why do we keep prices in integer cents?\n\n"
                 "Answer: Integer cents avoid rounding errors in sums."_s.arg(explanation));
    }

    void followsGeminisRewindsAndItsOlderFile()
    {
        const QByteArray header = "{\"sessionId\":\"s\",\"startTime\":\"2026-12-01T10:00:00Z\"";
        const QByteArrayList messages{"{\"id\":\"1\",\"timestamp\":\"2026-12-01T10:00:01Z\",\"type\":\"user\","
                                      "\"content\":\"<hook_context>BRIEF</hook_context>\\nPick a queue\"}",
                                      "{\"id\":\"2\",\"type\":\"gemini\",\"content\":[{\"text\":\"THOUGHT\","
                                      "\"thought\":true},{\"text\":\"NATS.\"}]}"};
        const QString expected = u"Asked: Pick a queue\n\nAnswer: NATS."_s;
        QCOMPARE(entriesOf(header + "}\n" + messages.join('\n')
                           + "\n"
                             "{\"id\":\"3\",\"type\":\"user\",\"content\":\"Taken back\"}"
                             "\n"
                             "{\"$rewindTo\":\"3\"}")
                     .value(0)
                     .body,
                 expected);
        const QByteArray indented =
            "{\n  " + header.mid(1) + ",\n  \"messages\": [\n" + messages.join(",\n") + "\n]\n}";
        QCOMPARE(entriesOf(indented, u"session-1.json"_s).value(0).body, expected);
    }

    void keepsNoFilesOutputBriefsOrSecrets()
    {
        const QString token = u"ghp_"_s + QString(36, u'a');
        ScriptedTranscript talk;
        talk.line("attachment", {},
                  {{"attachment", {{"type", "hook_additional_context"}, {"content", "BRIEF for the \"user\""}}}})
            .ask(
                u"<system-reminder>HINT</system-reminder><ide_selection>SELECTED</ide_selection>Deploy the <div> with "_s
                + token)
            .line("user", "SKILL TEXT", {{"isMeta", true}})
            .use("Read", {{"file_path", "/home/dev/shop/a"}}, u"FILE BODY"_s)
            .fail(u"cat a missing"_s, u"FILE BODY"_s)
            .pass(u"make"_s, u"BULK OUTPUT"_s)
            .fail(u"DB_PASSWORD=hunter22 python3 - <<EOF\nFILE BODY\nEOF"_s,
                  u"BULK\nfatal: bad token %1\nBULK"_s.arg(token))
            .edit(u"/etc/outside"_s)
            .use("Edit", {{"file_path", "/home/dev/shop/unchanged"}}, u"<tool_use_error>No match"_s, true)
            .say(u"It is:\n```py\nFILE BODY\n```\nDone."_s)
            .ask(u"<task-notification>NOTICE</task-notification>"_s)
            .say(u"It is live."_s)
            .ask(u"<command-name>/journal-recent</command-name>"_s)
            .say(u"STORED ENTRIES"_s);
        const Record entry = entriesOf(talk.bytes).value(0);
        QCOMPARE(entry.title, u"Deploy the <div> with [masked]"_s);
        QCOMPARE(entry.body, u"Asked: Deploy the <div> with [masked]\n\n"
                             "Failed: `DB_PASSWORD=[masked] python3 - <<EOF`: fatal: bad token [masked]\n\n"
                             "Answer: It is:\n[code]\nDone.\n\nAnswer: It is live."_s);
        QCOMPARE(entry.files, QStringList());
    }

    void masksASecretWhereverTheTextIsCut()
    {
        for (int length = 1; length < 60; ++length) {
            const QString text = u"see ghp_"_s + QString(36, u'Z') + u" and more "_s + QString(9000, u'x');
            QVERIFY(!past::safeText(text, length).contains(u'Z'));
            QVERIFY(!past::keptProse(text, length + 3).contains(u'Z'));
        }
    }

    void tellsWhatFixedAnError()
    {
        ScriptedTranscript talk;
        talk.ask(u"Make the tests pass"_s)
            .say(u"Let me run them."_s)
            .pass(u"cd /home/dev/shop && pytest 2>&1 | tail -5"_s,
                  u"ok\n\x1b[31mE   ModuleNotFoundError: No module named 'yaml'\x1b[0m"_s)
            .say(u"PyYAML is missing."_s)
            .pass(u"ls"_s)
            .pass(u"pip install pyyaml"_s)
            .edit(u"requirements.txt"_s)
            .pass(u"pytest"_s)
            .say(u"I pinned it rather than vendoring it."_s)
            .use("ExitPlanMode", {{"plan", "Keep one lock file."}}, u"Approved"_s)
            .say(u"They pass."_s);
        QCOMPARE(bodyOf(talk),
                 u"Asked: Make the tests pass\n\nI pinned it rather than vendoring it.\n\nKeep one lock file.\n\n"
                 "Failed: `pytest`: E ModuleNotFoundError: No module named 'yaml'\nPyYAML is missing.\n"
                 "Fixed by editing requirements.txt and running `pip install pyyaml`.\n\nAnswer: They pass."_s);
    }

    void findsTheLineThatNamesAFailure_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("line");
        QTest::newRow("compiler") << u"cc -Werror a.c"_s << u"a.c:3:1: error: expected ';'"_s;
        QTest::newRow("traceback") << u"Traceback:\n    raise KeyError(name)"_s << u"KeyError: 'id'"_s;
        QTest::newRow("rust") << u"Compiling error-chain"_s << u"error[E0382]: borrow of moved value"_s;
        QTest::newRow("typescript") << u"> tsc"_s << u"a.ts(1,5): error TS2322: Type 'string' is wrong"_s;
        QTest::newRow("go") << u"ok shop/errors 0 failed"_s << u"--- FAIL: TestTotal (0.00s)"_s;
        QTest::newRow("at the end of much") << u"built\n"_s.repeated(50'000) << u"Connection refused"_s;
        QTest::newRow("none") << u"one\ntwo\nthree"_s << QString();
    }

    void findsTheLineThatNamesAFailure()
    {
        QFETCH(QString, before);
        QFETCH(QString, line);
        QCOMPARE(past::failureLine(before + u'\n' + line + u"\nbye"_s), line);
    }

    void splitsALongConversationByTask()
    {
        ScriptedTranscript talk;
        talk.ask(u"Move the queue to NATS"_s).edit(u"queue.go"_s).say(u"Moved."_s);
        talk.ask(u"yes"_s).say(u"Pushed."_s).ask(u"Add a retry to the consumer"_s).say(u"Added."_s);
        talk.ask(u"That still drops messages"_s).say(u"Mended."_s);
        talk.ask(u"Translate the checkout page"_s).edit(u".claude/worktrees/x/de.po"_s).say(u"Translated."_s);
        talk.time += 24h;
        talk.ask(u"Why is the build so slow?"_s).say(u"No cache."_s);
        const QList<Record> entries = entriesOf(talk.bytes);
        QCOMPARE(entries.size(), 3);
        QVERIFY_CONTAINS(entries[0].body, u"Mended."_s);
        QCOMPARE(entries[1].title, u"Translate the checkout page"_s);
        QCOMPARE(entries[1].files, QStringList{u"de.po"_s});
        QCOMPARE(entries[2].createdAt, talk.time - 1s);
    }

    void countsASubagentsEditsButNotItsWords()
    {
        TransferStore t;
        ScriptedTranscript talk;
        ScriptedTranscript helper{.time = talk.time + 1s};
        const Json side{{"isSidechain", true}};
        helper.line("user", "SUBTASK", side)
            .line(
                "assistant",
                Json::array({{{"type", "tool_use"}, {"id", "t"}, {"name", "Edit"}, {"input", {{"file_path", "a.c"}}}}}),
                side)
            .save(t.folder.filePath(u"p/first/subagents"_s));
        talk.ask(u"Rename the type"_s).say(u"Done."_s).save(t.folder.filePath(u"p"_s));
        QCOMPARE(t.importFile(t.folder.filePath(u"p"_s)).added.entries, 1);
        QCOMPARE(t.all(Kind::Entry).first().files, QStringList{u"a.c"_s});
    }

    void readsAFileInAnyState_data()
    {
        const QByteArray clean = ScriptedTranscript().ask(u"Name the café"_s).say(u"Zoë's."_s).bytes;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("half a last line") << clean + "{\"type\":\"assistant\",\"message\":{\"con";
        QTest::newRow("unknown types") << "{\"type\":\"new\",\"user\":1}"
                                          "\n" + clean
                                              + "{\"type\":\"newer\",\"role\":\"user\"}"
                                                "\n";
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n\r\n");
        QTest::newRow("spaces") << QByteArray(clean).replace("\":", "\": ");
        QTest::newRow("no last line feed") << clean.chopped(1);
        QTest::newRow("a NUL") << QByteArray(clean).replace("Name", "Na\\u0000me");
    }

    void readsAFileInAnyState()
    {
        QFETCH(QByteArray, bytes);
        TransferStore t;
        writeFile(t.folder.filePath(u"talk.txt"_s), bytes);
        QCOMPARE(t.skips(t.importFile(t.folder.filePath(u"talk.txt"_s))), QString());
        QCOMPARE(t.all(Kind::Entry).value(0).body, u"Asked: Name the café\n\nAnswer: Zoë's."_s);
    }

    void replacesHalvesOfCharacters()
    {
        QByteArray bytes = ScriptedTranscript().ask(u"Cut HALF here"_s).say(u"A BYTE there"_s).bytes;
        QCOMPARE(entriesOf(bytes.replace("HALF", "\\ud83d").replace("BYTE", "\xff")).value(0).body,
                 u"Asked: Cut \uFFFD here\n\nAnswer: A \uFFFD there"_s);
    }

    void namesTheLinesThatItSkips()
    {
        TransferStore t;
        ScriptedTranscript talk;
        talk.ask(u"Look at this"_s).bytes +=
            QByteArray(past::LongestTranscriptLine + 200'000, 'x') + "\n{\"user\" oops\n";
        const ImportSummary summary = t.importFile(talk.say(u"Seen."_s).save(t.folder.path()));
        QCOMPARE(t.skips(summary), u"first.jsonl, line 2: It is longer than the limit of 16 MiB for a line.\n"
                                   "first.jsonl, line 3: It is not a JSON object."_s);
        QVERIFY_CONTAINS(t.all(Kind::Entry).value(0).body, u"Seen."_s);
    }

    void aTranscriptThatIsImportedAsItGrowsEndsAsOneImportedWhole()
    {
        for (quint32 seed = 0; seed < 4; ++seed) {
            QRandomGenerator random(seed);
            ScriptedTranscript talk;
            for (int turn = 0; turn < 14; ++turn) {
                talk.time += random.bounded(6) == 0 ? 2h : 0h;
                talk.ask(random.bounded(3) == 0 ? u"go on"_s : u"Work on part %1"_s.arg(turn));
                if (random.bounded(2) == 0)
                    talk.fail(u"make"_s, u"error: %1"_s.arg(turn)).edit(u"f%1"_s.arg(random.bounded(4)));
                if (random.bounded(2) == 0)
                    talk.pass(u"make"_s);
                talk.say(u"Part %1. "_s.arg(turn).repeated(random.bounded(1, 300)));
            }
            TransferStore grown;
            const QString path = grown.folder.filePath(u"talk.jsonl"_s);
            for (qsizetype size = 0; size < talk.bytes.size();) {
                size += 1000 + random.bounded(6000);
                writeFile(path, talk.bytes.left(size));
                grown.importFile(path);
            }
            const auto texts = [](const QList<Record> &entries) {
                QStringList all;
                for (const Record &entry : entries)
                    all << entry.uid.toString() << entry.title << entry.body << entry.files;
                return all;
            };
            QCOMPARE(texts(grown.all(Kind::Entry)), texts(entriesOf(talk.bytes)));
        }
    }
};

DAYBOOK_TEST(TranscriptTest);

} // namespace daybook::test

#include "TranscriptTest.moc"
