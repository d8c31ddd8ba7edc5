#pragma once

#include "core/base/Text.h"
#include "tests/support/TempStore.h"

#include <cstdint>

namespace daybook::test {

/// A scratch store with the sample journal in it, made once for the whole run.
inline TempStore &fuzzedStore()
{
    static TempStore *const temp = [] {
        static int count = 1;
        static std::string name = "fuzzer";
        static char *arguments = name.data();
        isolateEnvironment();
        static const QCoreApplication *const application = new QCoreApplication(count, &arguments);
        Q_UNUSED(application)
        auto *made = new TempStore;
        made->clock.setZone("America/Sao_Paulo");
        made->startFrom(fixture(u"samples/journal.db"_s));
        return made;
    }();
    return *temp;
}

inline std::string_view bytesOf(const std::uint8_t *data, std::size_t size)
{
    return {reinterpret_cast<const char *>(data), size};
}

/// Ends the run, which makes libFuzzer keep the input, unless `holds`.
inline void require(bool holds, const QString &claim)
{
    if (!holds)
        qFatal("%s", qPrintable(claim));
}

/// Input may be refused, but must never make SQLite fail.
template <typename T>
void requireNoStorageFailure(const Result<T> &result)
{
    require(result || !result.error().message.contains(u"SQLite failed"), result ? QString() : result.error().message);
}

} // namespace daybook::test
