#pragma once

#include "core/records/Transaction.h"
#include "core/storage/Database.h"

namespace daybook {

struct StoreOptions
{
    QString path;
    /// Where the device's identity is kept. Empty means paths::stateFolder().
    QString stateFolder;
    /// How long to wait for other writers.
    std::chrono::milliseconds timeout = 10s;
};

/// The one SQLite file, as every program sees it. It is opened, created, adopted or migrated on first use, and again
/// after a failure, so making one costs nothing and cannot fail. A Store belongs to one thread; make one per thread.
///
/// Journal, MemoryTree, Notes, Records, History, Search and the like are cheap views of a Store for one Caller.
class Store
{
public:
    Store(StoreOptions options, const Clock &clock);
    Q_DISABLE_COPY_MOVE(Store)

    const StoreOptions &options() const { return m_options; }
    const QString &path() const { return m_options.path; }
    const Clock &clock() const { return m_clock; }
    /// For work on the file as a whole, such as backups.
    Database &database() { return m_database; }

    /// Opens now rather than on first use.
    Result<> open() { return m_database.open(); }

    /// Runs `work(Connection &)`, which returns a Result, on one snapshot. Does not nest.
    template <typename Work>
    auto read(const Work &work)
    {
        return keepingResult<Connection>(work, [this](const auto &run) { return runRead(run); });
    }

    /// Runs `work(Transaction &)`, which returns a Result, as one change. It is on the disk when this succeeds, and
    /// rolled back when it does not. Does not nest.
    template <typename Work>
    auto write(const Caller &caller, Action action, const Work &work)
    {
        return keepingResult<Transaction>(work, [&](const auto &run) { return runWrite(caller, action, run); });
    }

    /// Clears what purges left in the index, in free pages and in the WAL. Takes time in proportion to the store.
    Result<> scrub();
    /// Scrubs if a purge was cut off before its scrub had ended.
    Result<> finishScrub();

private:
    template <typename Argument, typename Work, typename Runner>
    static auto keepingResult(const Work &work, const Runner &runner) -> std::invoke_result_t<Work, Argument &>
    {
        std::optional<std::invoke_result_t<Work, Argument &>> result;
        RETURN_IF_FAILED(runner([&](Argument &argument) -> Result<> {
            RETURN_IF_FAILED(result.emplace(work(argument)));
            return {};
        }));
        return std::move(*result);
    }

    Result<> runRead(const Database::Work &work);
    Result<> runWrite(const Caller &caller, Action action, const std::function<Result<>(Transaction &)> &work);
    Result<> prepare();
    Result<> upgrade(Connection &sql);
    void logOutsideEdits(Connection &sql, Action action);
    Transaction begin(Connection &sql, const Caller &caller, Action action);

    StoreOptions m_options;
    const Clock &m_clock;
    Database m_database;
};

} // namespace daybook
