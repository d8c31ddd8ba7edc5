#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/platform/StopSignal.h"
#include "tests/support/TempStore.h"

#include <QScopeGuard>

#include <atomic>
#include <csignal>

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
        QVERIFY(QFile::link(path, folder.filePath(u"link"_s)));
        QCOMPARE(files::identity(folder.filePath(u"link"_s)), first);

        writeFile(folder.filePath(u"b"_s), "b");
        QVERIFY_OK(files::replace(folder.filePath(u"b"_s), path));
        QVERIFY(files::identity(path) != first);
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
        const QString config = QDir::homePath() + u"/.config"_s;
        const QString state = QDir::homePath() + u"/.local/state"_s;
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
