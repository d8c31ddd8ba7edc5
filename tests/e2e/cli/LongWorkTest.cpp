#include "core/platform/FileLock.h"
#include "tests/support/Program.h"

#include <csignal>

namespace daybook::test {

class LongWorkTest : public QObject
{
    Q_OBJECT

    static bool catches(const QProcess &process, int signal)
    {
        if (process.state() == QProcess::NotRunning)
            return false;
        const QByteArray status = readFile(u"/proc/%1/status"_s.arg(process.processId()));
        const quint64 caught = status.mid(status.indexOf("SigCgt:") + 8, 16).toULongLong(nullptr, 16);
        return ((caught >> (signal - 1)) & 1) != 0;
    }

private slots:
    void aSignalCancelsAnImport()
    {
        NEEDS_LINUX("/proc");
        const Home home;
        QCOMPARE(home.run({u"add"_s, u"Earlier"_s}).exitCode, 0);
        writeFile(home.path(u"in.csv"_s), "title,description\nOne,first\nTwo,second\n");

        QProcess import;
        {
            const FileLock held = must(FileLock::acquire(home.storePath() + u".lock"_s, 10s));
            home.start(import, {u"import"_s, home.path(u"in.csv"_s)});
            QVERIFY(import.waitForStarted());
            QTRY_VERIFY(catches(import, SIGTERM));
            import.terminate();
            QTRY_VERIFY(!catches(import, SIGTERM));
        }
        QTRY_COMPARE_WITH_TIMEOUT(import.state(), QProcess::NotRunning, 30'000);
        QCOMPARE(import.readAllStandardError(), "daybook: Cancelled. Nothing was changed.\n");
        QCOMPARE(import.exitStatus(), QProcess::CrashExit);
        QCOMPARE(Json::parse(home.run({u"stats"_s, u"--json"_s}).out.toStdString())["entries"], 1);
    }
};

DAYBOOK_TEST(LongWorkTest);

} // namespace daybook::test

#include "LongWorkTest.moc"
