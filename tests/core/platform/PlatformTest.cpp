#include "core/platform/FileLock.h"
#include "core/platform/FileSystem.h"
#include "core/platform/LocalSocket.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/platform/StateFile.h"
#include "core/platform/StopSignal.h"
#include "tests/support/Privacy.h"
#include "tests/support/TempStore.h"

#include <QScopeGuard>

#include <atomic>
#include <csignal>
#include <future>

namespace daybook::test {

class PlatformTest : public QObject
{
    Q_OBJECT

private slots:
    void identityFollowsTheFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a"_s);
        QVERIFY(files::identity(path).isNull());
        writeFile(path, "a");
        const files::Identity first = files::identity(path);
        QVERIFY(first.device != 0 && first.inode != 0);
        if (ThisSystem != System::Windows) {
            QVERIFY(QFile::link(path, folder.filePath(u"link"_s)));
            QCOMPARE(files::identity(folder.filePath(u"link"_s)), first);
        }

        writeFile(folder.filePath(u"b"_s), "b");
        QVERIFY_OK(files::replace(folder.filePath(u"b"_s), path));
        QVERIFY(files::identity(path) != first);
    }

    void sharedLocksExcludeOnlyAnExclusiveOne()
    {
        const QTemporaryDir folder;
        const auto take = [&folder](FileLock::Mode mode) {
            return FileLock::acquire(folder.filePath(u"鍵"_s), 5ms, mode);
        };
        {
            const FileLock first = must(take(FileLock::Mode::Shared));
            const FileLock second = must(take(FileLock::Mode::Shared));
            QVERIFY_FAILS(take(FileLock::Mode::Exclusive), u"busy"_s);
        }
        const FileLock only = must(take(FileLock::Mode::Exclusive));
        QVERIFY_FAILS(take(FileLock::Mode::Shared), u"busy"_s);
    }

    void aStateFileIsReplacedOnceItsReaderHasGone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"new/state"_s);
        QVERIFY_OK(writeStateFile(path, "first"));
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        auto writing = std::async(std::launch::async, [&path] { return writeStateFile(path, "second"); });
        writing.wait_for(50ms);
        reader.close();
        QVERIFY_OK(writing.get());
        QCOMPARE(readStateFile(path), "second");
        QCOMPARE(QDir(QFileInfo(path).path()).entryList(QDir::Files), {u"state"_s});
        QVERIFY(isForThisUserAlone(QFileInfo(path).path()));
    }

    void aSocketEndsEachDirectionByItself()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"s"_s);
        QVERIFY_FAILS(LocalSocket::connect(path), u"Nothing is listening"_s);
        const LocalSocket listener = must(LocalSocket::listen(path));
        const LocalSocket client = must(LocalSocket::connect(path));
        const LocalSocket server = listener.accept().value();
        QVERIFY_FAILS(LocalSocket::listen(path), u"Another program"_s);
        QVERIFY(!server.awaitInput(10ms));

        const std::string sent = std::string(300'000, 'x') + "\r\n\x1a" + '\0';
        const std::jthread writer([&] {
            client.write(sent);
            client.finishWriting();
        });
        std::string received;
        for (std::string bytes; !(bytes = server.read()).empty();)
            received += bytes;
        QVERIFY(received == sent);

        QVERIFY(server.write("last words"));
        server.interrupt();
        QCOMPARE(client.read(), "last words");
        QCOMPARE(client.read(), "");
        listener.interrupt();
        QVERIFY(!listener.accept());
    }

    void aMarkNamesOneLifeOfAProcess()
    {
        const QString own = processes::markOf(QCoreApplication::applicationPid());
        QVERIFY(processes::isRunning(own));
        QVERIFY(!processes::isRunning(own + u'1'));
    }

    void windowsPathsHaveOneSpelling()
    {
        if (ThisSystem != System::Windows)
            QSKIP("Elsewhere a backslash is a letter like any other.");
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"Mixed Case/ファイル.TXT"_s);
        writeFile(path, "a");
        const QString drive = path.left(1).toLower();
        for (const QString &given : QStringList{QDir::toNativeSeparators(path), path.toLower(), path.toUpper(),
                                                u'/' + drive + path.sliced(1), u'/' + drive + path.sliced(2)})
            QCOMPARE(paths::canonicalPlace(given), path);
        QCOMPARE(paths::canonical(QFileInfo(path).path().toUpper() + u"/New"_s), folder.filePath(u"Mixed Case/New"_s));
        QCOMPARE(paths::expand(u"d:\\My Notes\""_s), u"D:/My Notes"_s);
        QCOMPARE(paths::expand(u"~\\a"_s), paths::home() + u"/a"_s);
        QCOMPARE(paths::expand(u"%USERPROFILE%\\a"_s), paths::home() + u"/a"_s);
    }

    void knowsNetworkFileSystems()
    {
        for (const char *type : {"nfs", "nfs4", "cifs", "smb3", "9p", "ceph", "fuse.sshfs", "fuse.rclone"})
            QVERIFY2(files::isNetworkType(type), type);
        for (const char *type : {"", "ext4", "btrfs", "tmpfs", "overlay", "fuseblk", "fuse.gocryptfs", "nfsd"})
            QVERIFY2(!files::isNetworkType(type), type);
    }

    void foldersFollowXdg_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("state");
        const QString config = paths::home() + u"/.config"_s;
        const QString state = paths::home() + u"/.local/state"_s;
        QTest::newRow("") << config << state;
        QTest::newRow("relative") << config << state;
        QTest::newRow("/elsewhere") << u"/elsewhere"_s << u"/elsewhere"_s;
    }

    void foldersFollowXdg()
    {
        QFETCH(QString, config);
        QFETCH(QString, state);
        qputenv("XDG_CONFIG_HOME", QTest::currentDataTag());
        qputenv("XDG_STATE_HOME", QTest::currentDataTag());
        const auto unset = qScopeGuard([] {
            qunsetenv("XDG_CONFIG_HOME");
            qunsetenv("XDG_STATE_HOME");
        });
        QCOMPARE(paths::configFile(), config + u"/daybook/daybook.conf"_s);
        QCOMPARE(paths::stateFolder(), state + u"/daybook"_s);
    }

    void onlyTheFirstStopSignalIsCaught()
    {
        NEEDS_UNIX("signals");
        static volatile std::sig_atomic_t uncaught = 0;
        const auto usual = std::signal(SIGTERM, [](int) { uncaught = 1; });
        const auto restore = qScopeGuard([usual] { std::signal(SIGTERM, usual); });
        std::atomic_int stops = 0;
        {
            const StopSignal unused([&stops] { ++stops; });
        }
        QCOMPARE(stops.load(), 0);

        const StopSignal stop([&stops] { ++stops; });
        std::raise(SIGTERM);
        QTRY_COMPARE(stops.load(), 1);
        QVERIFY(!uncaught);
        std::raise(SIGTERM);
        QVERIFY(uncaught);
    }
};

DAYBOOK_TEST(PlatformTest);

} // namespace daybook::test

#include "PlatformTest.moc"
