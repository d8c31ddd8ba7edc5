#include "tests/support/Program.h"

#include "core/wiring/WiredStore.h"

#include <QDirIterator>

#include <set>

namespace daybook::test {

class PrivateRecordsTest : public QObject
{
    Q_OBJECT

    static QStringList filesHolding(const QString &folder, const QByteArray &text)
    {
        QStringList paths;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
            if (readFile(files.next()).contains(text))
                paths.append(files.filePath());
        }
        return paths;
    }

private slots:
    void noToolShowsOrChangesThem()
    {
        const Home home;
        const SystemClock clock;
        WiredStore store({.path = home.storePath()}, clock);
        Records person(store, Caller::window());
        const QString secret = u"zzqsecret"_s;
        Content hidden{.project = u"shared"_s,
                       .title = u"common "_s + secret,
                       .body = u"common words "_s + secret,
                       .tags = {secret},
                       .isPrivate = true};
        must(person.add(Kind::Entry, hidden));
        must(person.add(Kind::Note, {.body = hidden.body, .isPrivate = true}));
        hidden.project = secret;
        must(person.add(Kind::Entry, hidden));
        const Record top = must(person.add(Kind::Memory, {.title = u"top"_s})).record;
        const Record diary =
            must(person.add(Kind::Memory,
                            {.title = u"diary"_s, .body = hidden.body, .parent = top.uid, .isPrivate = true}))
                .record;
        must(person.add(Kind::Memory, {.title = secret, .body = hidden.body, .parent = diary.uid}));
        must(person.add(Kind::Entry, {.project = u"shared"_s, .title = u"common words"_s}));
        const auto privateRecords = [&store] {
            return must(store.read([](Connection &sql) -> Result<QList<qint64>> {
                return sql.column("SELECT last_change FROM records WHERE hidden AND state = 0");
            }));
        };
        const QList<qint64> before = privateRecords();
        QCOMPARE(before.size(), 5);

        QVERIFY(QDir(home.folder.path()).mkdir(u"out"_s));
        const Json inDiary = Json::array({"top", "diary"});
        const Json onlyTop = Json::array({"top"});
        QList<std::pair<std::string, Json>> calls{
            {"journal_search", {{"query", "common"}}},
            {"journal_search", {{"query", "qsecre"}}},
            {"journal_search", {{"query", "zzqsecrte"}}},
            {"journal_search", {{"query", "id:1"}}},
            {"journal_search", {{"query", "1"}}},
            {"recall", {{"query", "common words"}}},
            {"journal_time_query", {{"time_expression", "last 2 days"}}},
            {"journal_list_recent", nullptr},
            {"journal_list_projects", nullptr},
            {"journal_stats", nullptr},
            {"journal_get", {{"entry_ids", {1, 2}}}},
            {"note_list", {{"all", true}}},
            {"read_memory", {{"position", inDiary}}},
            {"list_children", {{"position", onlyTop}}},
            {"list_children", {{"position", inDiary}}},
            {"journal_export", {{"file_path", "out/a.db"}}},
            {"journal_export", {{"file_path", "out/a.json"}}},
            {"journal_export", {{"file_path", "out/a.md"}}},
            {"journal_export", {{"file_path", "out/a.csv"}}},
            {"journal_import", {{"file_path", "out/a.db"}}},
            {"journal_import", {{"file_path", home.storePath()}}},
            {"journal_edit", {{"entry_id", 1}, {"title", "x"}, {"private", false}}},
            {"journal_delete", {{"entry_id", 1}}},
            {"note_remove", {{"note_id", 1}}},
            {"edit_memory", {{"position", inDiary}, {"content", "x"}}},
            {"move_memory", {{"position", inDiary}, {"new_parent", Json::array()}}},
            {"remove_memory", {{"position", onlyTop}}},
            {"add_memory", {{"position", onlyTop}, {"description", "diary"}}},
            {"add_memory", {{"position", inDiary}, {"description", "x"}}},
            {"journal_add", {{"title", "common"}, {"description", "common words"}}},
            {"journal_auto_capture", {{"title", "common"}, {"description", ""}}},
            {"note_add", {{"text", "common"}}},
            {"journal_delete_by_project", {{"project", "shared"}}}};
        for (int change = 1; change <= 6; ++change)
            calls.append({"undo", {{"change_id", change}}});

        McpClient client(home);
        QVERIFY_CONTAINS(client.call("journal_stats").text, u"Total Entries: 1\n");
        QVERIFY_CONTAINS(client.call("journal_stats").text, u"Memories: 1\nNotes: 0\n");
        std::set<std::string> called;
        for (const auto &[tool, arguments] : std::as_const(calls)) {
            const ToolReply reply = client.call(tool, arguments);
            QVERIFY2(!reply.text.contains(secret), qPrintable(reply.text));
            called.insert(tool);
        }
        QCOMPARE(called.size(), client.request("tools/list")["result"]["tools"].size());
        QCOMPARE(privateRecords(), before);
        QCOMPARE(filesHolding(home.path(u"out"_s), "common").size(), 4);
        QCOMPARE(filesHolding(home.path(u"out"_s), "zzq"), QStringList());

        for (const QString &command : {u"recent"_s, u"stats"_s, u"notes"_s, u"history"_s}) {
            QVERIFY2(!home.run({command}).out.contains(secret), qPrintable(command));
            QVERIFY_CONTAINS(home.run({command, u"--private"_s}).out, secret);
        }
    }

    void whatARecordSaidWhileHiddenStaysPrivate()
    {
        const Home home;
        for (const char *line : {"add diary", "add diary plan -c draft", "edit diary plan -c zzqsecret",
                                 "edit diary plan -c clean", "move diary plan"}) {
            const QStringList arguments = u"memory %1"_s.arg(QLatin1StringView(line)).split(u' ') << u"--private"_s;
            QCOMPARE(home.run(arguments).exitCode, 0);
        }
        const SystemClock clock;
        WiredStore store({.path = home.storePath()}, clock);
        Records person(store, Caller::window());
        const Record diary = must(person.get(Kind::Memory, 1));
        const Record plan = must(person.get(Kind::Memory, 2));
        QVERIFY_OK(person.edit(plan.id, Patch().set(&Content::isPrivate, false).set(&Content::parent, diary.uid)));
        const ChangeId hidden = must(person.edit(plan.id, Patch().set(&Content::body, u"zzqinherited"_s))).change;
        QVERIFY_OK(person.edit(plan.id, Patch().set(&Content::body, u"clean"_s)));
        QVERIFY_OK(person.edit(plan.id, Patch().set(&Content::parent, QUuid())));

        McpClient client(home);
        for (ChangeId change = 1; change <= hidden + 2; ++change)
            QVERIFY(client.call("undo", {{"change_id", change}}).isError);
        QVERIFY(!home.run({u"history"_s, QString::number(hidden)}).out.contains(u"zzq"));
        QVERIFY(!client.call("journal_export", {{"file_path", "out.db"}}).isError);
        QVERIFY(!readFile(home.path(u"out.db"_s)).contains("zzq"));
        QCOMPARE(home.run({u"import"_s, u"out.db"_s, u"--db"_s, u"other.db"_s}).exitCode, 0);
        QCOMPARE(home.run({u"memory"_s, u"--db"_s, u"other.db"_s}).out, u"plan: clean\n"_s);
    }

    void secretsReachNoFile()
    {
        const Home home;
        McpClient client(home);
        const QString token = u"ghp_"_s + u"zzqtoken1"_s.repeated(4);
        const QString harmless = u"reset the password flow in 9fceb02d0ae598e95dc970b74767f19372d61af8"_s;
        const QString text = token + u"\n-----BEGIN PRIVATE "_s
                             + u"KEY-----\nzzqkeymaterial\n-----END PRIVATE KEY-----\n"_s
                             + u"postgres://u:zzqfakepw@db.invalid/x "_s + harmless;
        const QList<ToolReply> replies{
            client.call("journal_add",
                        {{"title", token}, {"description", text}, {"tags", {token}}, {"project", token}}),
            client.call("journal_edit", {{"entry_id", 1}, {"description", text + u'.'}}),
            client.call("note_add", {{"text", text}}),
            client.call("add_memory",
                        {{"position", Json::array()}, {"description", "m"}, {"content", text}, {"author", token}}),
            client.call("edit_memory", {{"position", {"m"}}, {"description", token}})};
        for (const ToolReply &reply : replies)
            QVERIFY_CONTAINS(reply.text, u"masked before saving");
        QVERIFY_CONTAINS(client.call("journal_get", {{"entry_ids", {1}}}).text, harmless);
        client.process().closeWriteChannel();
        QVERIFY(client.process().waitForFinished());
        QCOMPARE(filesHolding(home.folder.path(), "zzq"), QStringList());
    }
};

DAYBOOK_TEST(PrivateRecordsTest);

} // namespace daybook::test

#include "PrivateRecordsTest.moc"
