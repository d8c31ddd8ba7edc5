#include "tests/support/Program.h"

namespace daybook::test {

class ProjectLifeTest : public QObject
{
    Q_OBJECT

    static Json jsonOf(const Home &home, const QStringList &arguments)
    {
        return Json::parse(home.run(arguments + QStringList{u"--json"_s}).out.toStdString());
    }

    static QString idTitled(const Home &home, const QString &title)
    {
        return QString::number(jsonOf(home, {u"search"_s, u'"' + title + u'"'}).at(0).at("id").get<qint64>());
    }

private slots:
    void everyAnswerGivesTheCurrentTruthFirst()
    {
        Home laptop;
        Home desktop;
        const QString repository = laptop.workingFolder = laptop.makeRepository(u"shop"_s);
        const QString remote = laptop.path(u"remote.git"_s);
        laptop.git(laptop.folder.path(), {u"init"_s, u"--bare"_s, remote});
        writeFile(repository + u"/src/redis_queue.go"_s, "package queue\n");
        laptop.git(repository, {u"add"_s, u"--all"_s});
        laptop.git(repository, {u"commit"_s, u"--message=Queue"_s});
        desktop.git(desktop.folder.path(), {u"clone"_s, repository, u"shop"_s});
        desktop.workingFolder = desktop.path(u"shop"_s);
        desktop.run({u"add"_s, u"Set up the desktop"_s, u"-p"_s, u""_s}); // So that the numbers differ.
        const auto sync = [&] {
            for (const Home *home : {&laptop, &desktop, &laptop})
                QCOMPARE(home->run({u"sync"_s, u"--remote"_s, remote}).exitCode, 0);
        };
        McpClient atLaptop(laptop);
        McpClient atDesktop(desktop);

        // A decision, open work from long ago, and a reversal that Claude is led to.
        atLaptop.call("journal_add", {{"title", "Use Redis for the job queue"},
                                      {"description", "The job queue is a Redis list. The queue is simple."},
                                      {"files", {"src/redis_queue.go"}}});
        laptop.run({u"add"_s, u"Backfill the invoices"_s, u"--status"_s, u"open"_s, u"--date"_s, u"2020-01-01"_s});
        const QString reply = atLaptop
                                  .call("journal_add", {{"title", "Moved from Redis to NATS"},
                                                        {"description", "It loses no work. See [[1]]."}})
                                  .text;
        QVERIFY_CONTAINS(reply, u"- [1] Use Redis for the job queue");
        QVERIFY_CONTAINS(reply, u"replaces");
        QVERIFY(jsonOf(laptop, {u"show"_s, u"1"_s})["replaced_by"].is_null());
        atLaptop.call("journal_edit", {{"entry_id", 3}, {"replaces", {1}}});
        laptop.git(repository, {u"rm"_s, u"src/redis_queue.go"_s});
        laptop.git(repository, {u"commit"_s, u"--message=NATS"_s});
        desktop.git(desktop.workingFolder, {u"pull"_s});
        sync();

        // A second reversal, which the person corrects and an agent then tries to overwrite.
        atDesktop.call("journal_add", {{"title", "Kafka carries the jobs"},
                                       {"description", "Three partitions."},
                                       {"replaces", idTitled(desktop, u"Moved from Redis"_s)}});
        const QString kafka = idTitled(desktop, u"Kafka carries"_s);
        desktop.run({u"edit"_s, kafka, u"--description"_s, u"Twelve partitions."_s});
        desktop.run({u"confirm"_s, kafka});
        sync();
        QVERIFY_CONTAINS(atLaptop
                             .call("journal_edit", {{"entry_id", idTitled(laptop, u"Kafka carries"_s)},
                                                    {"description", "Three partitions."}})
                             .text,
                         u"suggestion");
        for (int number = 0; number < 15; ++number)
            atLaptop.call("journal_add", {{"title", u"Chore %1"_s.arg(number)}, {"description", QString(300, u'x')}});
        sync();

        for (const auto &[home, client] : {std::pair(&laptop, &atLaptop), std::pair(&desktop, &atDesktop)}) {
            const QString redis = idTitled(*home, u"Use Redis"_s);
            const QString nats = idTitled(*home, u"Moved from Redis"_s);
            const QString current = idTitled(*home, u"Kafka carries"_s);
            const QString now = client->call("recall", {{"query", "what do we use for the job queue"}}).text;
            QCOMPARE(entryIds(now), QList{current.toLongLong()});
            QVERIFY_CONTAINS(now, u"confirmed");
            QVERIFY_CONTAINS(now, u"Twelve partitions.");
            QVERIFY(entryIds(client->call("recall", {{"query", "what did we use for the job queue before"}}).text)
                        .contains(redis.toLongLong()));

            const QString old = client->call("journal_get", {{"entry_ids", redis}}).text;
            QVERIFY_CONTAINS(old, u"Replaced by [%1] (current: [%2])"_s.arg(nats, current));
            QVERIFY_CONTAINS(old, u"src/redis_queue.go (gone)");
            QVERIFY_CONTAINS(old, u"Linked from: [%1] Moved"_s.arg(nats));
            QVERIFY_CONTAINS(client->call("journal_search", {{"query", "NATS"}}).text,
                             u"Replaced by [%1]"_s.arg(current));

            const QString brief = home->run({u"brief"_s}).out;
            QVERIFY_CONTAINS(brief, u"Backfill the invoices");
            QVERIFY_CONTAINS(brief, u"Twelve partitions.");
            QVERIFY2(!brief.contains(u"Redis"), qPrintable(brief));
            QCOMPARE(jsonOf(*home, {u"suggestions"_s}).at(0)["proposed"], Json({{"body", "Three partitions."}}));
        }

        desktop.run({u"suggestions"_s, u"dismiss"_s,
                     QString::number(jsonOf(desktop, {u"suggestions"_s}).at(0)["id"].get<qint64>())});
        atDesktop.call("journal_edit", {{"entry_id", idTitled(desktop, u"Backfill"_s)}, {"status", "done"}});
        sync();
        QVERIFY(jsonOf(laptop, {u"suggestions"_s}).empty());
        QVERIFY(!laptop.run({u"brief"_s}).out.contains(u"Backfill"));
    }

    void badInputChangesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("words");
        QTest::newRow("unknown id") << uR"("replaces": [99])"_s << u"Entry 99 not found"_s;
        QTest::newRow("private id") << uR"("replaces": [3])"_s << u"Entry 3 not found"_s;
        QTest::newRow("circle") << uR"("replaces": [2])"_s << u"circle"_s;
        QTest::newRow("path") << uR"("files": ["../x"])"_s << u"not a path inside"_s;
        QTest::newRow("status") << uR"("status": "soon")"_s << u"open or done"_s;
    }

    void badInputChangesNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, words);
        const Home home;
        home.run({u"add"_s, u"First"_s});
        home.run({u"add"_s, u"Second"_s, u"--replaces"_s, u"1"_s});
        home.run({u"add"_s, u"Third"_s, u"--private"_s});
        const Json before = jsonOf(home, {u"history"_s});
        const ToolReply reply = McpClient(home).call(
            "journal_edit", Json::parse(uR"({"entry_id": 1, "title": "New", %1})"_s.arg(arguments).toStdString()));
        QVERIFY(reply.isError);
        QVERIFY_CONTAINS(reply.text, words);
        QCOMPARE(jsonOf(home, {u"history"_s}), before);
    }

    void memoriesAndNotesAreConfirmedToo()
    {
        const Home home;
        McpClient client(home);
        client.call("note_add", {{"text", "Renew the certificate"}, {"status", "open"}});
        client.call("add_memory", {{"position", Json::array()}, {"description", "editor"}, {"content", "vim"}});
        home.run({u"confirm"_s, u"--note"_s, u"1"_s});
        home.run({u"confirm"_s, u"--memory"_s, u"editor"_s});
        QCOMPARE(client.call("note_list").text, u"1. Renew the certificate | open | confirmed");
        QVERIFY_CONTAINS(client.call("note_remove", {{"note_id", 1}}).text, u"suggestion 1");
        QCOMPARE(
            client.call("edit_memory", {{"position", {"editor"}}, {"content", "emacs"}}).structured["suggestion_id"],
            Json(2));
        QVERIFY(client.call("remove_memory", {{"position", {"editor"}}}).structured["removed"].is_null());
        QVERIFY_CONTAINS(home.run({u"suggestions"_s}).out, u"Text now\n    vim\n  Text suggested\n    emacs");

        home.run({u"notes"_s, u"edit"_s, u"1"_s, u"--status"_s, u"done"_s});
        home.run({u"confirm"_s, u"--off"_s, u"--note"_s, u"1"_s});
        QCOMPARE(client.call("note_list").text, u"1. Renew the certificate | done");
    }

    void callsFromTheOldToolsManualsWork()
    {
        const Home home;
        McpClient client(home);
        client.initialize();
        QVERIFY_CONTAINS(
            textMember(client.call("add_memory", {{"position", {"projects"}}, {"description", "mcp"}}).structured,
                       "note"),
            uR"(no memory ["projects"])");
        QVERIFY(client.call("read_memory", {{"position", {"projects", "mcp"}}}).structured["author"] != "user");
        QVERIFY_CONTAINS(client.call("add_memory", {{"position", {"Project"}}, {"description", "x"}}).text,
                         u"nearest names");

        client.call("journal_add", {{"title", "One"}, {"description", ""}, {"project", "app"}});
        for (const auto &[tool, arguments] : {std::pair("journal_time_query", Json::object()),
                                              {"journal_time_query", {{"time_expression", "All time"}}},
                                              {"journal_search", {{"project", "app"}}}})
            QCOMPARE(entryIds(client.call(tool, arguments).text), QList<qint64>{1});
    }

    void theToolListsKeepTheirSizes()
    {
        const Home home;
        const auto sizeOf = [](McpClient &client) {
            return QString::fromStdString(client.request("tools/list")["result"].dump()).size();
        };
        McpClient all(home);
        McpClient lean(home, {u"mcp"_s, u"--tools"_s, u"lean"_s});
        QVERIFY2(sizeOf(all) <= 12'000, qPrintable(QString::number(sizeOf(all))));
        QVERIFY2(sizeOf(lean) <= 5'000, qPrintable(QString::number(sizeOf(lean))));
        QVERIFY(!lean.call("note_list").isError);
        QVERIFY_CONTAINS(home.run({u"mcp"_s, u"--tools"_s, u"some"_s}).err, u"all or lean");
    }
};

DAYBOOK_TEST(ProjectLifeTest);

} // namespace daybook::test

#include "ProjectLifeTest.moc"
