#pragma once

#include "core/records/Writer.h"

namespace daybook {

class StandIn;

struct StoreOptions
{
    QString path;
    /// Where the device's identity is kept. Empty means paths::stateFolder().
    QString stateFolder;
    /// How long to wait for other writers.
    std::chrono::milliseconds timeout = Database::UsualTimeout;
};

/// The one SQLite file, as every program sees it. It is opened, created, adopted or migrated on first use, and again
/// after a failure, so making one costs nothing and cannot fail. A Store belongs to one thread; make one per thread.
/// Programs make a WiredStore.
///
/// Journal, MemoryTree, Notes, Records, History, Search and the like are cheap views of a Store for one Caller.
class Store
{
public:
    Store(StoreOptions options, const Clock &clock, ListenerFactory listeners);
    ~Store();
    Q_DISABLE_COPY_MOVE(Store)

    const StoreOptions &options() const { return m_options; }
    const QString &path() const { return m_options.path; }
    const Clock &clock() const { return m_clock; }
    const ListenerFactory &listeners() const { return m_listeners; }
    /// For work on the file as a whole, such as backups.
    Database &database() { return m_database; }

    /// Opens now rather than on first use, and sees an adoption or an upgrade through. One that is stopped goes on from
    /// there the next time.
    Result<> open(const Task &task = {});

    /// Gives a Task to an adoption or an upgrade that some other call sets off, by calling `run` with it.
    using CatchUpRunner = std::function<Result<>(const std::function<Result<>(const Task &)> &run)>;
    void setCatchUpRunner(CatchUpRunner runner) { m_catchUpRunner = std::move(runner); }

    /// Runs `work(Connection &)`, which returns a Result, on one snapshot. None of these nest.
    template <typename Work>
    auto read(const Work &work)
    {
        return keepingResult<Connection>(work, [this](const auto &run) { return runRead(run, Needs::Everything); });
    }

    /// The same for work that needs neither entries nor the index, so it does not wait for another's adoption.
    template <typename Work>
    auto readSettings(const Work &work)
    {
        return keepingResult<Connection>(work, [this](const auto &run) { return runRead(run, Needs::Tables); });
    }

    /// Runs `work(Transaction &)`, which returns a Result, as one change. It is on the disk when this succeeds, and
    /// rolled back when it does not. Work that may pause here must add no records.
    template <typename Work>
    auto write(const Caller &caller, Action action, const Work &work)
    {
        return write({caller, action}, work);
    }

    /// The same in any WriteStyle.
    template <typename Work>
    auto write(const WriteRequest &request, const Work &work)
    {
        return keepingResult<Transaction>(work, [&](const auto &run) { return runWrite(request, run); });
    }

    /// Does the work and rolls it back. If it turns out to be long it is run again from its start, on a copy.
    template <typename Work>
    auto preview(const WriteRequest &request, const Work &work)
    {
        return keepingResult<Transaction>(work, [&](const auto &run) { return runPreview(request, run); });
    }

    /// Makes the search index and all else that derives from the records anew.
    Result<> rebuild(const Task &task = {});
    /// Clears what purges left in the index, in unused parts of the file, in the WAL and in abandoned copies, if there
    /// is any. Takes time in proportion to the store. One that is stopped is done again the next time.
    Result<> scrub(const Task &task = {});

private:
    friend class StandIn;
    enum class Needs { Everything, Tables };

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

    Result<> runRead(const Database::Work &work, Needs needs);
    Result<> runWrite(const WriteRequest &request, const Writer::Work &work);
    Result<> runPreview(WriteRequest request, const Writer::Work &work);
    Result<> settle(Needs needs, const Task &task);
    Result<Store *> readable(Needs needs, const Task &task);

    StoreOptions m_options;
    const Clock &m_clock;
    ListenerFactory m_listeners;
    CatchUpRunner m_catchUpRunner;
    Database m_database;
    std::unique_ptr<StandIn> m_standIn;
};

} // namespace daybook
