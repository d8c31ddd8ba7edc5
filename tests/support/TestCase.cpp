#include "tests/support/TestCase.h"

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
    static const QTemporaryDir home;
    qputenv("HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "JOURNAL_DB_PATH",
                             "CLAUDE_CONFIG_DIR", "CLAUDE_PROJECT_DIR", "CODEX_HOME"})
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

QString fixture(const QString &name)
{
    return QString::fromUtf8(DAYBOOK_SOURCE_DIR "/tests/fixtures/") + name;
}

} // namespace daybook::test
