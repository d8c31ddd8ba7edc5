#pragma once

#include "core/base/Json.h"
#include "core/base/Result.h"
#include "core/platform/System.h"

#include <QFloat16> // QCOMPARE on Json asks whether it converts to this, and clang needs the whole type to answer.
#include <QTest>

#include <functional>
#include <memory>

namespace nlohmann {

/// For QCOMPARE. Its own would ask what a Json converts to, which on Windows does not compile.
inline char *toString(const daybook::Json &json)
{
    return qstrdup(daybook::dumpJson(json).c_str());
}

} // namespace nlohmann

namespace daybook::test {

/// Adds a test class to its program. `PROGRAM CLASS [QtTest arguments]` runs it.
bool registerTest(const char *name, std::function<std::unique_ptr<QObject>()> make) noexcept;

/// Points HOME and the XDG folders at a scratch folder. Call it before making the application object.
void isolateEnvironment();

/// Runs the class that the first argument names, or all classes.
int runTests(const QStringList &arguments);

/// The value of a Result that the test depends on. A failure fails the test, with the error's message.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The path of a file in Daybook's source, which the variable DAYBOOK_SOURCE_DIR may say is elsewhere than at the
/// build.
QString sourceFile(const QString &path = {});
/// The path of a file in tests/fixtures.
QString fixture(const QString &name);

} // namespace daybook::test

#define DAYBOOK_TEST(Class)                                                                                            \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        daybook::test::registerTest(#Class, [] { return std::unique_ptr<QObject>(new (Class)); })

/// Skips a test that needs what Windows lacks, such as `sh`, signals, modes or symbolic links.
#define NEEDS_UNIX(what)                                                                                               \
    if (daybook::ThisSystem == daybook::System::Windows)                                                               \
    QSKIP("Windows has no " what ".")
#define NEEDS_LINUX(what)                                                                                              \
    if (daybook::ThisSystem != daybook::System::Linux)                                                                 \
    QSKIP("Only Linux has " what ".")

#define QVERIFY_OK(result)                                                                                             \
    do {                                                                                                               \
        const auto &checked_ = (result);                                                                               \
        QVERIFY2(checked_.has_value(), checked_ ? "" : qPrintable(checked_.error().message));                          \
    } while (false)

/// Checks that `result` failed with a message that contains `words`.
#define QVERIFY_FAILS(result, words)                                                                                   \
    do {                                                                                                               \
        const auto &checked_ = (result);                                                                               \
        QVERIFY2(!checked_.has_value(), "It succeeded");                                                               \
        QVERIFY2(checked_.error().message.contains(words), qPrintable(checked_.error().message));                      \
    } while (false)

#define QVERIFY_CONTAINS(text, words)                                                                                  \
    do {                                                                                                               \
        const QString text_ = (text); /* NOLINT(performance-unnecessary-copy-initialization): may be a temporary's */  \
        QVERIFY2(text_.contains(words), qPrintable(text_.left(2000)));                                                 \
    } while (false)
