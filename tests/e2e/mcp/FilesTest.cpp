#include "tests/support/Program.h"

#include <QDir>

namespace daybook::test {

class FilesTest : public QObject
{
    Q_OBJECT

    struct Checkout : Home
    {
        QString root = makeRepository(u"app"_s);

        Checkout()
        {
            workingFolder = root;
            for (const char *name : {"src/queue.go", "src/db.go", "src/api.go", "src/log.go"})
                write(name, lines(name));
            commit();
        }

        static QByteArray lines(const QByteArray &word, int count = 20)
        {
            QByteArray text;
            for (int line = 0; line < count; ++line)
                text += word + ' ' + QByteArray::number(line) + '\n';
            return text;
        }

        void write(const char *name, const QByteArray &bytes) const
        {
            writeFile(root + u'/' + QString::fromUtf8(name), bytes);
        }

        void commit() const
        {
            git(root, {u"add"_s, u"--all"_s});
            git(root, {u"commit"_s, u"--message=Work"_s});
        }

        Json shown(int id) const
        {
            return Json::parse(run({u"show"_s, QString::number(id), u"--json"_s}).out.toStdString());
        }
    };

    static Json entryAbout(const Json &files)
    {
        return {{"title", "Queue"}, {"description", files.dump()}, {"files", files}};
    }

private slots:
    void notesWhereTheRepositoryStood_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("branch");
        QTest::newRow("a branch") << u"checkout -b feature/x"_s << u"feature/x"_s;
        QTest::newRow("detached") << u"checkout --detach"_s << QString();
        QTest::newRow("a worktree") << u"worktree add -b side ../side"_s << u"side"_s;
    }

    void notesWhereTheRepositoryStood()
    {
        QFETCH(QString, command);
        QFETCH(QString, branch);
        Checkout c;
        c.git(c.root, command.split(u' '));
        c.workingFolder = branch == u"side" ? c.path(u"side"_s) : c.root;
        c.run({u"add"_s, u"Loose"_s});
        c.git(c.root, {u"pack-refs"_s, u"--all"_s});
        c.environment.insert(u"PATH"_s, u"/nonexistent"_s);
        McpClient(c).call("journal_add", {{"title", "Packed"}, {"description", ""}});
        McpClient(c).call("journal_add", {{"title", "Elsewhere"}, {"description", ""}, {"project", "other"}});
        c.environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
        for (const int id : {1, 2}) {
            QCOMPARE(textMember(c.shown(id), "branch"), branch);
            QCOMPARE(textMember(c.shown(id), "commit"), c.git(c.root, {u"rev-parse"_s, u"HEAD"_s}).trimmed());
        }
        QVERIFY(c.shown(3)["commit"].is_null());
    }

    void takesPathsAsTheyAreGiven()
    {
        Checkout c;
        c.workingFolder = c.root + u"/src"_s;
        McpClient client(c);
        client.call("journal_add", entryAbout({c.root + u"/src/queue.go"_s, "src\\db.go", "api.go:12", "./new.go",
                                               "../README", "src/db.go", "src/"}));
        QCOMPARE(c.shown(1)["files"], Json({"src/queue.go", "src/db.go", "src/api.go", "src/new.go", "README", "src"}));
        for (const char *outside : {"/etc/passwd", "../../x", "src/../../x", "~/x", "C:\\x"}) {
            const ToolReply reply = client.call("journal_add", entryAbout(Json::array({outside})));
            QVERIFY2(reply.isError && reply.text.contains(u"inside the repository"), outside);
        }
        QVERIFY_CONTAINS(c.run({u"stats"_s}).out, u"Total Entries: 1");
    }

    void saysWhatBecameOfEachFile()
    {
        const Checkout c;
        McpClient client(c);
        client.call("journal_add", entryAbout({"src/queue.go", "src/db.go", "src/api.go", "src/log.go"}));
        client.call("add_memory",
                    {{"position", Json::array()}, {"description", "db"}, {"files", {"src/db.go", "elsewhere.c"}}});
        const auto reply = [&client] { return client.call("journal_list_recent").text; };
        QVERIFY_CONTAINS(reply(), u"📄 src/queue.go, src/db.go, src/api.go, src/log.go\n");

        QFile::remove(c.root + u"/src/queue.go"_s);
        c.git(c.root, {u"mv"_s, u"src/db.go"_s, u"src/store.go"_s});
        c.write("src/api.go", Checkout::lines("rewritten"));
        c.write("src/log.go", Checkout::lines("src/log.go", 23));
        QVERIFY_CONTAINS(reply(),
                         u"src/queue.go (gone), src/db.go (now src/store.go), src/api.go (changed much), src/log.go\n");

        c.commit();
        QDir(c.root).mkdir(u"lib"_s);
        c.git(c.root, {u"mv"_s, u"src/store.go"_s, u"lib/存储.go"_s});
        c.commit();
        QVERIFY_CONTAINS(reply(), u"src/db.go (now lib/存储.go)");
        QCOMPARE(client.call("read_memory", {{"position", {"db"}}}).structured["files"],
                 Json::array({"src/db.go (now lib/存储.go)", "elsewhere.c"}));
        for (const QString &query : {u"file:lib/存储.go"_s, u"file:lib"_s, u"file:%1/src/db.go"_s.arg(c.root)})
            QCOMPARE(entryIds(client.call("journal_search", {{"query", query}}).text), QList<qint64>{1});
        QVERIFY_CONTAINS(client.call("recall", {{"query", "queue file:lib/存储.go"}}).text, u"[1]");
        QCOMPARE(c.shown(1)["file_states"]["src/queue.go"]["gone"], Json(true));
    }

    void claimsNothingThatItCannotKnow()
    {
        Checkout c;
        c.write("src/draft.go", "draft\n");
        c.commit();
        c.run({u"add"_s, u"Draft"_s, u"--file"_s, u"src/draft.go"_s});
        c.git(c.root, {u"reset"_s, u"--hard"_s, u"HEAD~"_s});
        const auto shown = [](const Home &home) {
            return McpClient(home).call("journal_get", {{"entry_ids", {1}}}).text;
        };
        const QString plain = u"📄 src/draft.go |"_s;
        QVERIFY_CONTAINS(shown(c), u"src/draft.go (gone)");

        c.environment.insert(u"PATH"_s, u"/nonexistent"_s);
        QVERIFY_CONTAINS(shown(c), plain);
        c.environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
        for (const QString &elsewhere : {c.folder.path(), c.makeRepository(u"other"_s)}) {
            c.workingFolder = elsewhere;
            QVERIFY_CONTAINS(shown(c), plain);
        }
        c.workingFolder = c.root;
        c.git(c.root, {u"reflog"_s, u"expire"_s, u"--expire=now"_s, u"--all"_s});
        c.git(c.root, {u"prune"_s});
        QVERIFY_CONTAINS(shown(c), plain);
    }

    void runsNothingThatTheRepositoryNames()
    {
        const Checkout c;
        c.run({u"add"_s, u"Queue"_s, u"--file"_s, u"src/queue.go"_s, u"--file"_s, u"src/api.go"_s});
        c.git(c.root, {u"mv"_s, u"src/queue.go"_s, u"src/jobs.go"_s});
        c.commit();
        c.write("src/api.go", "changed\n");
        c.write(".gitattributes", "* filter=x diff=x\n");
        for (const char *key :
             {"core.fsmonitor", "filter.x.clean", "filter.x.smudge", "diff.x.textconv", "diff.external", "core.pager"})
            c.git(c.root, {u"config"_s, QString::fromLatin1(key), u"touch %1; false"_s.arg(c.path(u"ran"_s))});
        QVERIFY_CONTAINS(c.run({u"show"_s, u"1"_s}).out, u"src/queue.go (now src/jobs.go), src/api.go (changed much)");
        QVERIFY(!QFile::exists(c.path(u"ran"_s)));
    }
};

DAYBOOK_TEST(FilesTest);

} // namespace daybook::test

#include "FilesTest.moc"
