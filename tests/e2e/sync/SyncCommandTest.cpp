#include "core/storage/Connection.h"
#include "core/sync/Background.h"
#include "core/sync/Sync.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/Program.h"

#include <QStandardPaths>

using namespace daybook;
using namespace daybook::test;

class SyncCommandTest : public QObject
{
    Q_OBJECT

private:
    static QString makeRemote(const Home &home)
    {
        home.git(home.folder.path(), {u"init"_s, u"--bare"_s, u"remote.git"_s});
        return home.path(u"remote.git"_s);
    }

    static QString succeed(const Home &home, const QStringList &arguments)
    {
        const Finished finished = home.run(arguments);
        if (finished.exitCode != 0)
            throw std::runtime_error(finished.err.toStdString());
        return finished.out;
    }

    static void addEntry(const Home &home, const QString &title, const QString &project = {})
    {
        const SystemClock clock;
        WiredStore store({.path = home.storePath(), .stateFolder = home.path(u".local/state/daybook"_s)}, clock);
        must(Records(store, Caller::window()).add(Kind::Entry, {.project = project, .title = title}));
    }

    static QStringList titles(const Home &home)
    {
        return Connection(home.storePath()).column<QString>("SELECT title FROM journal_entries ORDER BY title");
    }

    /// Puts a script named `git` first in the home's PATH. In it, "$real" is the real one.
    static void wrapGit(Home &home, const QByteArray &script)
    {
        const QString path = home.path(u"bin/git"_s);
        writeFile(path, "#!/bin/sh\nreal='" + QStandardPaths::findExecutable(u"git"_s).toUtf8() + "'\n" + script);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        home.environment.insert(u"PATH"_s, home.path(u"bin"_s) + u':' + qEnvironmentVariable("PATH"));
    }

private slots:
    void aShallowCloneDoesNotEscapeAnOptOut()
    {
        Home home;
        const QString app = home.makeRepository(u"merger"_s);
        home.git(app, {u"commit"_s, u"--allow-empty"_s, u"-m"_s, u"Second"_s});
        home.git(home.folder.path(), {u"clone"_s, u"--depth=1"_s, u"file://"_s + app, u"scratch"_s});
        for (const QString &checkout : {app, home.path(u"scratch"_s)})
            home.git(checkout, {u"config"_s, u"remote.origin.url"_s, u"https://git.invalid/me/code"_s});
        home.workingFolder = app;
        succeed(home, {u"capture"_s, u"off"_s});
        succeed(home, {u"sync"_s, u"--exclude"_s, u"merger"_s});

        home.workingFolder = home.path(u"scratch"_s);
        QVERIFY(McpClient(home).call("journal_auto_capture", {{"title", "Captured"}, {"description", ""}}).isError);
        succeed(home, {u"add"_s, u"Confidential"_s});
        addEntry(home, u"Harmless"_s);
        const QString remote = makeRemote(home);
        succeed(home, {u"sync"_s, u"--remote"_s, remote});

        QCOMPARE(titles(home), (QStringList{u"Confidential"_s, u"Harmless"_s}));
        const QString pushed = home.git(remote, {u"log"_s, u"--all"_s, u"--patch"_s});
        QVERIFY_CONTAINS(pushed, u"Harmless"_s);
        for (const QString &secret : {u"Confidential"_s, u"merger"_s, u"scratch"_s, u"git.invalid"_s, u"remote:"_s})
            QVERIFY2(!pushed.contains(secret), qPrintable(secret));
    }

    void setsUpSyncsAndReports()
    {
        const Home a;
        const Home b;
        const QString remote = makeRemote(a);
        QVERIFY_CONTAINS(a.run({u"sync"_s}).err, u"not set up");
        addEntry(a, u"shared"_s);
        addEntry(a, u"stays"_s, u"work"_s);
        QVERIFY_CONTAINS(succeed(a, {u"sync"_s, u"--exclude"_s, u"work"_s}), u"Kept on this machine: work");

        const Finished setUp = a.run({u"sync"_s, u"--remote"_s, u"remote.git"_s});
        QVERIFY_CONTAINS(setUp.err, u"readable text");
        QVERIFY_CONTAINS(setUp.out, u"sent 1 record.");
        QVERIFY_CONTAINS(succeed(b, {u"sync"_s, u"--remote"_s, u"file://"_s + remote}), u"Received 1 record,");
        QCOMPARE(titles(b), QStringList{u"shared"_s});
        QVERIFY_CONTAINS(succeed(a, {u"sync"_s}), u"up to date");

        const Json status = Json::parse(succeed(a, {u"sync"_s, u"--status"_s, u"--json"_s}).toStdString());
        QCOMPARE(textMember(status, "state"), u"synced"_s);
        QCOMPARE(textMember(status, "remote"), remote);
        QVERIFY_CONTAINS(succeed(a, {u"sync"_s, u"--off"_s}), u"not set up");
    }

    void listsAndSettlesAConflict()
    {
        const Home a;
        const Home b;
        const QStringList sync{u"sync"_s, u"--remote"_s, makeRemote(a)};
        addEntry(a, u"first"_s);
        succeed(a, sync);
        succeed(b, sync);
        succeed(a, {u"edit"_s, u"1"_s, u"--title"_s, u"from a"_s});
        succeed(b, {u"edit"_s, u"1"_s, u"--title"_s, u"from b"_s});
        succeed(a, sync);
        QVERIFY_CONTAINS(succeed(b, sync), u"daybook conflicts");
        QVERIFY_CONTAINS(succeed(b, {u"conflicts"_s}), u"\n    from a\n");

        const Json conflict = Json::parse(succeed(b, {u"conflicts"_s, u"--json"_s}).toStdString()).at(0);
        QCOMPARE(conflict["field"], "title");
        QCOMPARE(conflict["current"]["text"], "from b");
        succeed(b, {u"conflicts"_s, u"keep"_s, QString::number(conflict["id"].get<qint64>()), u"other"_s});
        succeed(b, sync);
        succeed(a, sync);
        QCOMPARE(titles(a), QStringList{u"from a"_s});
        QCOMPARE(succeed(a, {u"conflicts"_s}), QString());
    }

    void namesWhatIsWrongWithGit()
    {
        NEEDS_UNIX("sh");
        Home home;
        const QString remote = makeRemote(home);
        wrapGit(home, "case \"$*\" in *ls-remote*) echo \"fatal: Authentication failed for "
                      "'https://me:fakepw@git.invalid/x'\" >&2; exit 128;; esac\nexec \"$real\" \"$@\"\n");
        const Finished refused = home.run({u"sync"_s, u"--remote"_s, remote});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY_CONTAINS(refused.err, u"did not let git in");
        QVERIFY(!refused.err.contains(u"fakepw"));

        home.environment.insert(u"PATH"_s, home.path(u"empty"_s));
        QVERIFY_CONTAINS(home.run({u"sync"_s, u"--remote"_s, remote}).err, u"Install git");
    }

    void tellsAnSshRefusalFromBeingOffline_data()
    {
        QTest::addColumn<QByteArray>("complaint");
        QTest::addColumn<QString>("advice");
        QTest::addColumn<QString>("state");
        const auto row = [](const char *name, const QByteArray &complaint, const char *advice, const char *state) {
            QTest::newRow(name) << complaint << QString::fromUtf8(advice) << QString::fromUtf8(state);
        };
        QByteArray banner;
        for (int line = 0; line < 20; ++line)
            banner += QByteArray::number(line) + ". Authorised use only. All activity is logged.\n";
        row("unknown host", "Host key verification failed.", "host key", "needs_attention");
        row("changed host key", banner + "Host key verification failed.", "host key", "needs_attention");
        row("wrong key", banner + "me@host: Permission denied (publickey).", "did not let git in", "needs_attention");
        row("no repository", "fatal: 'x' does not appear to be a git repository", "no repository", "needs_attention");
        row("server down", "ssh: connect to host host port 22: Connection refused", "Cannot reach", "offline");
    }

    void tellsAnSshRefusalFromBeingOffline()
    {
        NEEDS_UNIX("sh");
        QFETCH(QByteArray, complaint);
        QFETCH(QString, advice);
        Home home;
        // It stands in for ssh, and runs the remote's command here.
        writeFile(home.path(u"ssh"_s), "[ ! -e \"$HOME/complaint\" ] || { cat \"$HOME/complaint\" >&2; exit 255; }\n"
                                       "exec sh -c \"$2\"\n");
        home.environment.insert(u"GIT_SSH_COMMAND"_s, u"sh \"$HOME/ssh\""_s);
        home.environment.insert(u"GIT_SSH_VARIANT"_s, u"simple"_s);
        succeed(home, {u"sync"_s, u"--remote"_s, u"me@host.invalid:"_s + makeRemote(home)});

        writeFile(home.path(u"complaint"_s), complaint + '\n');
        QVERIFY_CONTAINS(home.run({u"sync"_s}).err, advice);
        QTEST(textMember(Json::parse(succeed(home, {u"sync"_s, u"--status"_s, u"--json"_s}).toStdString()), "state"),
              "state");
    }

    void aSilentGitIsEnded()
    {
        NEEDS_UNIX("sh");
        Home home;
        wrapGit(home, "case \"$*\" in *ls-remote*) exec sleep 100;; esac\nexec \"$real\" \"$@\"\n");
        const QByteArray path = qgetenv("PATH");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", path); });
        const QString remote = home.path(u"remote.git"_s);
        qputenv("PATH", home.environment.value(u"PATH"_s).toUtf8());
        TempStore temp;
        QVERIFY_FAILS(sync::run(temp.store, {.remote = remote, .timeout = 1s}), u"no answer");
    }

    void aSyncKilledAtAnyStepLosesNothing()
    {
        NEEDS_UNIX("sh");
        Home a;
        const Home b;
        const QString remote = makeRemote(b);
        succeed(a, {u"sync"_s, u"--remote"_s, remote});
        succeed(b, {u"sync"_s, u"--remote"_s, remote});
        // After its Nth run of git, the sync that started it is killed.
        wrapGit(a, "\"$real\" \"$@\"; code=$?; n=$(($(cat \"$HOME/left\") - 1)); echo $n > \"$HOME/left\"\n"
                   "[ $n = 0 ] && kill -9 $PPID\nexit $code\n");

        QStringList expected;
        for (int step = 1; step < 30; ++step) {
            expected << u"a%1"_s.arg(step) << u"b%1"_s.arg(step);
            addEntry(a, expected.at(expected.size() - 2));
            addEntry(b, expected.last());
            succeed(b, {u"sync"_s});
            writeFile(a.path(u"left"_s), QByteArray::number(step));
            QProcess sync;
            a.start(sync, {u"sync"_s});
            QVERIFY(sync.waitForFinished());
            if (sync.exitStatus() == QProcess::NormalExit) {
                QCOMPARE(sync.exitCode(), 0);
                QVERIFY(step > 8);
                break;
            }
        }
        succeed(b, {u"sync"_s});
        expected.sort();
        QCOMPARE(titles(a), expected);
        QCOMPARE(titles(b), expected);
    }

    void aPushThatLosesARaceIsTriedAgain()
    {
        NEEDS_UNIX("sh");
        Home a;
        const Home b;
        const QString remote = makeRemote(b);
        addEntry(a, u"loser"_s);
        addEntry(b, u"winner"_s);
        wrapGit(a,
                "case \"$*\" in *' push '*) touch \"$HOME/pushing\"\n"
                "until [ -e \"$HOME/go\" ] || [ ! -d \"$HOME\" ]; do sleep 0.02; done;; esac\nexec \"$real\" \"$@\"\n");
        QProcess loser;
        a.start(loser, {u"sync"_s, u"--remote"_s, remote});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(a.path(u"pushing"_s)), 30'000);
        succeed(b, {u"sync"_s, u"--remote"_s, remote});
        writeFile(a.path(u"go"_s), {});
        QVERIFY(loser.waitForFinished());
        QCOMPARE(loser.exitCode(), 0);
        succeed(b, {u"sync"_s});
        QCOMPARE(titles(a), QStringList({u"loser"_s, u"winner"_s}));
        QCOMPARE(titles(b), titles(a));
    }

    void syncsAtOnceAllSucceed()
    {
        const std::array<Home, 3> homes;
        const QString remote = makeRemote(homes[0]);
        std::array<QProcess, 6> syncs;
        for (size_t i = 0; i < syncs.size(); ++i)
            addEntry(homes.at(i % 3), QString::number(i));
        for (size_t i = 0; i < syncs.size(); ++i)
            homes.at(i % 3).start(syncs.at(i), {u"sync"_s, u"--remote"_s, remote});
        for (QProcess &sync : syncs) {
            QVERIFY(sync.state() == QProcess::NotRunning || sync.waitForFinished(60'000));
            QVERIFY2(sync.exitCode() == 0, sync.readAllStandardError());
        }
        for (const Home &home : homes) {
            succeed(home, {u"sync"_s});
            QCOMPARE(titles(home).size(), 6);
        }
    }

    void aHookStartsASyncAndDoesNotWaitForIt()
    {
        Home a;
        const Home b;
        const QString remote = makeRemote(b);
        succeed(a, {u"sync"_s, u"--remote"_s, remote});
        addEntry(b, u"from elsewhere"_s);
        succeed(b, {u"sync"_s, u"--remote"_s, remote});
        const bool holdsGitBack = ThisSystem != System::Windows; // It takes sh.
        if (holdsGitBack)
            wrapGit(a, "until [ -e \"$HOME/go\" ] || [ ! -d \"$HOME\" ]; do sleep 0.02; done\nexec \"$real\" \"$@\"\n");

        const Json event{{"hook_event_name", "SessionStart"}, {"session_id", "s"}, {"cwd", a.folder.path()}};
        QCOMPARE(a.run({u"hook"_s}, QByteArray::fromStdString(dumpJson(event))).exitCode, 0);
        QVERIFY(!holdsGitBack || titles(a).isEmpty());
        writeFile(a.path(u"go"_s), {});
        QTRY_COMPARE_WITH_TIMEOUT(titles(a), QStringList{u"from elsewhere"_s}, 30'000);
        succeed(a, {u"sync"_s, u"--off"_s}); // Waits for the other process to end.
    }

    void aBackgroundSyncRunsOnItsOwn()
    {
        const Home b;
        const QString remote = makeRemote(b);
        TempStore temp;
        WiredStore store({.path = temp.store.path()}, temp.clock);
        QVERIFY(!sync::startInBackground(store));
        must(sync::run(store, {.remote = remote}));
        must(Records(store, Caller::hook()).add(Kind::Entry, {.title = u"captured"_s}));
        QVERIFY(sync::startInBackground(store));
        QTRY_VERIFY_WITH_TIMEOUT(succeed(b, {u"sync"_s, u"--remote"_s, remote}).size() > 0 && titles(b).size() == 1,
                                 30'000);
        must(sync::turnOff(store)); // Waits for the other process to end.
    }
};

DAYBOOK_TEST(SyncCommandTest);
#include "SyncCommandTest.moc"
