#include "core/records/Purging.h"
#include "core/records/Store.h"
#include "core/storage/PartialFolder.h"

#include <QScopeGuard>

#include <thread>

namespace daybook {
namespace {

/// A checkpoint waits for readers while it holds the lock, so it tries often and briefly.
constexpr auto CheckpointTimeout = 100ms;
constexpr auto RetryInterval = 50ms;
constexpr int RebuiltPercent = 85;

Result<bool> emptyWal(Database &database)
{
    bool isEmpty = false;
    RETURN_IF_FAILED(database.locked([&](Connection &sql) -> Result<> {
        const auto usual = database.setTimeout(CheckpointTimeout);
        const auto restore = qScopeGuard([&] { database.setTimeout(usual); });
        isEmpty = sql.value("PRAGMA wal_checkpoint(TRUNCATE)") == 0;
        return {};
    }));
    return isEmpty;
}

} // namespace

Result<> Store::scrub(const Task &task)
{
    const auto isDue = [this] {
        return read([](Connection &sql) -> Result<bool> { return purging::isUnscrubbed(sql); });
    };
    Result<bool> due = isDue();
    RETURN_IF_FAILED(due);
    PartialFolder::removeAbandoned(path());
    if (!*due)
        return {};
    const Result<Database::Turn> turn = m_database.awaitTurn(task);
    RETURN_IF_FAILED(turn);
    if (due = isDue(); !due || !*due) // Another program did it meanwhile.
        return due ? Result<>() : due.error();

    RETURN_IF_FAILED(rebuild(task.part(0, RebuiltPercent)));
    RETURN_IF_FAILED(task.unlessStopped());
    RETURN_IF_FAILED(m_database.vacuum());
    // A copy that was begun before the purge holds its text too. Once it has ended it is gone, or is a backup.
    for (const QDeadlineTimer deadline(m_options.timeout);; std::this_thread::sleep_for(RetryInterval)) {
        const Result<bool> isEmpty = emptyWal(m_database);
        RETURN_IF_FAILED(isEmpty);
        if (*isEmpty && PartialFolder::removeAbandoned(path()) == 0)
            break;
        RETURN_IF_FAILED(task.unlessStopped());
        if (deadline.hasExpired()) {
            return Error{ErrorCode::Busy, tr("A program that is reading or copying the store keeps old "
                                             "pages in %1-wal or among the backups. Purge again when it has ended.")
                                              .arg(path())};
        }
    }
    ProgressMeter({.onProgress = task.onProgress}).reach(1, 1);
    return m_database.write([](Connection &sql) -> Result<> {
        purging::noteScrubbed(sql);
        return {};
    });
}

} // namespace daybook
