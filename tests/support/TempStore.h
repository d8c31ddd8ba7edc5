#pragma once

#include "core/merge/Merge.h"
#include "core/records/Records.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/TestCase.h"

#include <QTemporaryDir>

#include <atomic>

namespace daybook::test {

/// A time in UTC, written as `2026-12-25 09:00:00`.
Instant utc(const char *text);

/// A clock that moves only when it is told to.
class FakeClock final : public Clock
{
public:
    Instant now() const override { return m_now; }
    QTimeZone zone() const override { return m_zone; }

    void set(Instant now) { m_now = now; }
    void advance(std::chrono::microseconds step) { m_now = now() + step; }
    void setZone(const char *name) { m_zone = QTimeZone(name); }

private:
    std::atomic<Instant> m_now = utc("2026-12-25 09:00:00");
    QTimeZone m_zone = QTimeZone::utc();
};

/// A real store in a folder of its own, as a machine of its own.
struct TempStore
{
    QTemporaryDir folder;
    FakeClock clock;
    WiredStore store{{.path = folder.filePath(u"journal.db"_s), .stateFolder = folder.filePath(u"state"_s)}, clock};

    /// Makes a copy of `file` the store. Call it before the first use.
    void startFrom(const QString &file) const;

    Records records(const Caller &caller = Caller::window()) { return {store, caller}; }
    Record add(Kind kind, const Content &content) { return must(records().add(kind, content)).record; }
    Record addEntry(const QString &title, const QString &body = {})
    {
        return add(Kind::Entry, {.title = title, .body = body});
    }
};

/// Merges the store at `path` as an import does, but without its backup.
Result<merge::Outcome> mergeFile(Store &store, const QString &path, const Caller &caller = Caller::window(),
                                 const Task &task = {});

QByteArray readFile(const QString &path);
/// Creates missing folders too.
void writeFile(const QString &path, const QByteArray &bytes);

} // namespace daybook::test
