#include "core/records/Store.h"

#include "core/platform/Paths.h"
#include "core/records/Recovery.h"
#include "core/records/Relations.h"
#include "core/records/StandIn.h"
#include "core/records/Upgrade.h"
#include "core/storage/PartialFolder.h"
#include "core/storage/Snapshot.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <thread>

namespace daybook {

Store::Store(StoreOptions options, const Clock &clock, ListenerFactory listeners)
    : m_options(std::move(options)),
      m_clock(clock),
      m_listeners(std::move(listeners)),
      m_database(m_options.path, m_options.timeout, [this] { return upgrade(*this); })
{
    if (m_options.stateFolder.isEmpty())
        m_options.stateFolder = paths::stateFolder();
}

Store::~Store() = default;

Result<> Store::open(const Task &task)
{
    RETURN_IF_FAILED(readable(Needs::Everything, task));
    return {};
}

/// This store once it is settled, or else its StandIn.
Result<Store *> Store::readable(Needs needs, const Task &task)
{
    const Result<> settled = settle(needs, task);
    if (settled) {
        m_standIn.reset();
        return this;
    }
    if (settled.error().code != ErrorCode::Unavailable || QFileInfo(path()).size() == 0)
        return settled.error();
    if (!m_standIn)
        m_standIn = std::make_unique<StandIn>(*this);
    const Result<Store *> copy = m_standIn->open(task);
    return copy ? copy : settled.error();
}

/// Finishes work that was cut off, takes in outside edits, and waits for another's catching up if `needs` says so.
Result<> Store::settle(Needs needs, const Task &task)
{
    for (const QDeadlineTimer deadline = m_database.longWorkDeadline();; std::this_thread::sleep_for(20ms)) {
        Backlog backlog;
        RETURN_IF_FAILED(m_database.direct([&backlog](Connection &sql) { return backlog.read(sql); }));
        if (backlog.isEmpty())
            return {};
        const bool isBehind = backlog.stage == longwork::Stage::CatchingUp;
        if (isBehind && m_catchUpRunner && !task.onProgress) {
            const CatchUpRunner runner = std::exchange(m_catchUpRunner, nullptr);
            const auto restore = qScopeGuard([&] { m_catchUpRunner = runner; });
            return runner([&](const Task &given) { return settle(needs, given); });
        }
        const Result<Database::Turn> turn = m_database.tryTurn();
        const Result<> cleared = !turn      ? turn.error()
                                 : *turn    ? recover(*this, task)
                                 : isBehind ? Result<>()
                                            : takeInEdits(*this);
        // A store that cannot be written to is still worth reading, and a write will say what is wrong.
        if (!cleared)
            return cleared.error().code == ErrorCode::Unavailable && !isBehind ? Result<>() : cleared;
        if (*turn || !isBehind || needs == Needs::Tables)
            return {};
        RETURN_IF_FAILED(task.unlessStopped());
        if (deadline.hasExpired())
            return busyWithLongWork();
    }
}

Result<> Store::runRead(const Database::Work &work, Needs needs)
{
    bool hasWorked = false;
    Result<> done = m_database.read([&](Connection &sql) -> Result<> {
        Backlog backlog;
        RETURN_IF_FAILED(backlog.read(sql));
        hasWorked = backlog.isEmpty();
        return hasWorked ? work(sql) : Result<>();
    });
    if (hasWorked || (!done && done.error().code != ErrorCode::Unavailable))
        return done;
    const Result<Store *> store = readable(needs, {});
    RETURN_IF_FAILED(store);
    return (*store)->m_database.read(work);
}

Result<> Store::runWrite(const WriteRequest &request, const Writer::Work &work)
{
    Database::Turn turn;
    if (request.style == WriteStyle::AllOrNothing || request.style == WriteStyle::Resumable) {
        RETURN_IF_FAILED(m_database.open());
        const Result<Database::Turn> awaited = m_database.awaitTurn(request.task);
        RETURN_IF_FAILED(awaited);
        turn = *awaited;
    }
    const bool onlyAdds = request.action == Action::Add || request.action == Action::NameProject;
    RETURN_IF_FAILED(settle(onlyAdds ? Needs::Tables : Needs::Everything, {.stop = request.task.stop}));
    Writer writer(*this, request);
    Result<> written = writer.run(work);
    // Whether the work holds is decided by now. What fails here is left for the next program that uses the store.
    if (writer.hasLeftWork())
        (void)recover(*this, {});
    return written;
}

Result<> Store::runPreview(WriteRequest request, const Writer::Work &work)
{
    RETURN_IF_FAILED(settle(Needs::Everything, {.stop = request.task.stop}));
    request.style = WriteStyle::ShortPreview;
    Writer inPlace(*this, request);
    if (Result<> done = inPlace.run(work); !inPlace.wasTooLong())
        return done;

    const auto folder = PartialFolder::make(path());
    RETURN_IF_FAILED(folder);
    Store copy({(*folder)->filePath(u"preview.db"_s), (*folder)->path()}, m_clock, {});
    RETURN_IF_FAILED(copyDatabase(path(), copy.path(), {.stop = request.task.stop}));
    RETURN_IF_FAILED(copy.open({.stop = request.task.stop}));
    request.style = WriteStyle::Preview;
    return Writer(copy, request).run(work);
}

Result<> Store::rebuild(const Task &task)
{
    return write({Caller::window(), Action::Edit, WriteStyle::Resumable, task}, [](Transaction &tx) -> Result<> {
        relations::rebuild(tx.sql());
        for (const auto &listener : tx.projection().listeners())
            listener->rebuild(tx);
        return {};
    });
}

} // namespace daybook
