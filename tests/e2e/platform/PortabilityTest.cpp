#include "tests/support/Program.h"

#include <QDir>

namespace daybook::test {

/// What tends to break on another system than Linux. It holds on each.
class PortabilityTest : public QObject
{
    Q_OBJECT

    static Finished hook(const Home &home, const char *name, Json event)
    {
        event.update({{"hook_event_name", name}, {"session_id", "one"}});
        return home.run({u"hook"_s}, QByteArray::fromStdString(event.dump()));
    }

private slots:
    void argumentsAndStreamsKeepEveryCharacter()
    {
        const Home home;
        writeFile(home.path(u"a.txt"_s), "");
        const QString title = u"*.txt 日本語 é 🌿 \"quoted\" %PATH% back\\"_s;
        const QByteArray body = "one\ntwo \x1a three";
        QCOMPARE(home.run({u"add"_s, title, u"-"_s}, body).exitCode, 0);
        QCOMPARE(home.run({u"add"_s, u"*.txt"_s}).exitCode, 0);

        const Finished listed = home.run({u"search"_s, u"txt"_s, u"--json"_s});
        QVERIFY(!listed.out.contains(u'\r'));
        const Json entries = Json::parse(listed.out.toStdString());
        QCOMPARE(textMember(entries[0], "title"), u"*.txt"_s);
        QCOMPARE(textMember(entries[1], "title"), title);
        QCOMPARE(textMember(entries[1], "body"), QString::fromUtf8(body));
    }

    void aStoreLivesAtALongPath()
    {
        Home home;
        const QString folder = home.path(u"深い folder/%1/%1/%1"_s.arg(QString(100, u'x')));
        home.environment.insert(u"JOURNAL_DB_PATH"_s, QDir::toNativeSeparators(folder + u"/journal.db"_s));
        const auto succeeds = [&home](const QStringList &arguments) {
            const Finished finished = home.run(arguments);
            return finished.exitCode == 0 ? finished.out : throw std::runtime_error(finished.err.toStdString());
        };
        succeeds({u"add"_s, u"Far down"_s});
        succeeds({u"backup"_s});
        for (const QString &name : {u"/copy.db"_s, u"/copy.json"_s, u"/notes"_s}) {
            succeeds({u"export"_s, folder + name});
            const Home other;
            QCOMPARE(other.run({u"import"_s, folder + name}).exitCode, 0);
            QVERIFY_CONTAINS(other.run({u"search"_s, u"far"_s}).out, u"Far down"_s);
        }
    }

    void aRestoreReachesAServerThatHoldsTheStore()
    {
        const Home home;
        McpClient client(home);
        client.initialize();
        client.call("journal_add", {{"title", "Before"}, {"description", "Kept"}});
        QCOMPARE(home.run({u"export"_s, home.path(u"then.db"_s)}).exitCode, 0);
        client.call("journal_add", {{"title", "Later"}, {"description", "Undone"}});

        const Finished restored = home.run({u"restore"_s, home.path(u"then.db"_s)});
        QVERIFY2(restored.exitCode == 0, qPrintable(restored.err));
        QCOMPARE(entryIds(client.call("journal_list_recent").text), QList<qint64>{1});
        client.call("journal_add", {{"title", "Afterwards"}, {"description", "New"}});
        QCOMPARE(entryIds(client.call("journal_list_recent").text), (QList<qint64>{3, 1}));
        QVERIFY_CONTAINS(home.run({u"search"_s, u"afterwards"_s}).out, u"Afterwards"_s);
    }

    void clientsAreFoundInTheirOwnFolders()
    {
        const Home home;
        const QString settings = desktopSettings();
        const auto isWrittenTo = [&home](const QString &client, const QString &file) {
            return home.run({u"connect"_s, client, u"--yes"_s}).exitCode == 0
                   && readFile(home.path(file)).contains(Home::program().toUtf8());
        };
        QVERIFY(isWrittenTo(u"vscode"_s, settings + u"/Code/User/mcp.json"_s));
        QVERIFY(isWrittenTo(u"claude-desktop"_s, settings + u"/Claude/claude_desktop_config.json"_s));
        if (ThisSystem == System::Windows) {
            const QString package = u"AppData/Local/Packages/Claude_pzs8sxrjxfjjc"_s;
            const QString own = package + u"/LocalCache/Roaming/Claude/claude_desktop_config.json"_s;
            QVERIFY(QDir().mkpath(home.path(package)));
            writeFile(home.path(settings + u"/Claude/claude_desktop_config.json"_s), R"({"mcpServers": {"mine": {}}})");
            QVERIFY(isWrittenTo(u"claude-desktop"_s, own));
            QVERIFY(readFile(home.path(own)).contains("mine"));
        }
    }

    void aHookTakesTheSystemsOwnPaths()
    {
        Home home;
        const QString repository = home.makeRepository(u"Shop"_s);
        writeFile(repository + u"/Src/Cart.py"_s, "total = 0\n");
        home.workingFolder = repository;
        QCOMPARE(home.run({u"add"_s, u"Decided: totals are whole cents"_s, u"Never floats."_s, u"--file"_s,
                           QDir::toNativeSeparators(u"Src/Cart.py"_s)})
                     .exitCode,
                 0);
        const auto spelled = [](const QString &path) {
            return ThisSystem == System::Windows ? QDir::toNativeSeparators(path).toLower() : path;
        };
        const Finished read = hook(home, "PreToolUse",
                                   {{"cwd", spelled(repository)},
                                    {"tool_name", "Read"},
                                    {"tool_input", {{"file_path", spelled(repository + u"/Src/Cart.py"_s)}}}});
        QVERIFY_CONTAINS(read.out, u"whole cents"_s);
    }

    void withoutGitOnlyWhatNeedsItFails()
    {
        Home home;
        home.workingFolder = home.makeRepository(u"shop"_s);
        // A repository's own file of that name must not be taken for it.
        const QString planted =
            home.workingFolder + u"/git"_s + (ThisSystem == System::Windows ? u".exe"_s : QString());
        QVERIFY(QFile::copy(Home::program(), planted));
        home.environment.insert(u"PATH"_s, u"."_s);

        QCOMPARE(home.run({u"add"_s, u"Without git"_s}).exitCode, 0);
        QVERIFY_CONTAINS(home.run({u"search"_s, u"without"_s}).out, u"shop"_s);
        QVERIFY_CONTAINS(hook(home, "SessionStart", {{"cwd", home.workingFolder}}).out, u"Without git"_s);
        for (const QStringList &command :
             {QStringList{u"import"_s, u"--git"_s}, QStringList{u"sync"_s, u"--remote"_s, home.path(u"remote"_s)}}) {
            const Finished refused = home.run(command);
            QCOMPARE(refused.exitCode, 1);
            QVERIFY2(refused.err.contains(u"Install git", Qt::CaseInsensitive), qPrintable(refused.err));
        }
    }
};

DAYBOOK_TEST(PortabilityTest);

} // namespace daybook::test

#include "PortabilityTest.moc"
