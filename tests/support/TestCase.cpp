#include "tests/support/TestCase.h"

#include "core/platform/Paths.h"

#include <QTemporaryDir>

#include <map>

namespace daybook::test {
namespace {

auto &testClasses()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

} // namespace

bool registerTest(const char *name, std::function<std::unique_ptr<QObject>()> make) noexcept
{
    return testClasses().emplace(QString::fromLatin1(name), std::move(make)).second;
}

void isolateEnvironment()
{
    // The system's own may be a link, or a short name, which tests would have to tell from the real one.
    for (const char *name : {"TMPDIR", "TMP"})
        qputenv(name, QFile::encodeName(QDir::toNativeSeparators(paths::real(QDir::tempPath()))));
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Without a console, Windows would send the results to a debugger.
    static const QTemporaryDir home;
    for (const char *name : {"HOME", "USERPROFILE", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    for (const char *name :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "JOURNAL_DB_PATH",
          "CLAUDE_CONFIG_DIR", "CLAUDE_PROJECT_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "APPDATA", "LOCALAPPDATA"})
        qunsetenv(name);
}

int runTests(const QStringList &arguments)
{
    if (arguments.size() > 1) {
        const auto found = testClasses().find(arguments[1]);
        if (found == testClasses().end()) {
            qCritical("No test class is called %s.", qPrintable(arguments[1]));
            return 1;
        }
        return QTest::qExec(found->second().get(), arguments.mid(1));
    }
    int failures = 0;
    for (const auto &[name, make] : testClasses())
        failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

QString sourceFile(const QString &path)
{
    // Made absolute at once, as a cross-build's folder lacks its drive.
    static const QDir source(
        QFileInfo(qEnvironmentVariable("DAYBOOK_SOURCE_DIR", QStringLiteral(DAYBOOK_SOURCE_DIR))).absoluteFilePath());
    return QDir::cleanPath(source.absoluteFilePath(path));
}

QString fixture(const QString &name)
{
    return sourceFile(u"tests/fixtures"_s) + u'/' + name;
}

} // namespace daybook::test
