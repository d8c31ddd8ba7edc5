#include "core/sync/Sync.h"

#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/sync/Inbox.h"
#include "core/sync/Outbox.h"
#include "core/sync/Settings.h"
#include "core/sync/Status.h"
#include "core/sync/Withdrawals.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>
#include <QThread>

namespace daybook::sync {
namespace {

constexpr int MostPushes = 12;

QString cloneFolder(const Store &store)
{
    return syncFolder(store) + u"/clone.git"_s;
}

Result<FileLock> awaitTurn(const Store &store, const Options &options)
{
    const QDeadlineTimer deadline(options.timeout);
    while (!options.task.stop.stop_requested()) {
        auto lock = FileLock::acquire(syncFolder(store) + u"/running.lock"_s, 100ms);
        if (lock || lock.error().code != ErrorCode::Busy)
            return lock;
        if (deadline.hasExpired())
            return Error{ErrorCode::Busy,
                         tr("Another sync of this store is still running. Try again when it has ended.")};
    }
    return Error{ErrorCode::Cancelled, tr("The sync was cancelled.")};
}

Result<QString> storedRemote(Store &store)
{
    return store.read([](Connection &sql) -> Result<QString> {
        const QString url = remoteOf(sql);
        if (url.isEmpty())
            return Error{ErrorCode::NotFound,
                         tr("Sync is not set up. Run `daybook sync --remote URL` with the address "
                            "of an empty private git repository, or of the one that you sync with.")};
        return checkedRemote(url);
    });
}

/// One sync, under the lock.
class Exchange
{
public:
    Exchange(Store &store, const QString &url, const Options &options)
        : m_store(store),
          m_url(url),
          m_task(options.task),
          m_clone(cloneFolder(store), url, options.task.stop, options.timeout),
          m_inbox(store, m_clone, m_report),
          m_isSetUp(!options.remote)
    {
    }

    Result<Report> run()
    {
        Result<> outcome = pullAndPush();
        if (!outcome && m_clone.isSuspect()) {
            m_clone.discard();
            outcome = pullAndPush();
        }
        if (const Result<> scrubbed = m_store.scrub({.stop = m_task.stop}); outcome)
            outcome = scrubbed;
        if (outcome)
            outcome = m_store.read([](Connection &sql) { return checkForDamage(sql); });
        if (!outcome && outcome.error().code == ErrorCode::Cancelled)
            outcome.error().message = tr("The sync was cancelled. The next one goes on from here.");
        if (!outcome && outcome.error().code == ErrorCode::Unavailable) {
            outcome.error().message += u'\n'
                                       + (m_isSetUp ? tr("Your changes are kept here, and the next sync sends them.")
                                                    : tr("Check the address; it has not been saved."));
        }
        if (m_isSetUp && (outcome || outcome.error().code != ErrorCode::Cancelled)) {
            const Result<> noted = noteOutcome(m_store, outcome);
            outcome = outcome ? noted : outcome;
        }
        RETURN_IF_FAILED(outcome);
        return m_report;
    }

private:
    Result<> pullAndPush()
    {
        RETURN_IF_FAILED(m_clone.fetch());
        if (!m_isSetUp) {
            RETURN_IF_FAILED(ledger::write(m_store, [this](Transaction &tx) -> Result<> {
                setRemote(tx.sql(), m_url);
                return {};
            }));
            m_isSetUp = true;
        }

        // A push that fails while the remote stands still has lost no race, unless the winner is not through yet.
        int failuresInPlace = 0;
        for (int attempt = 1;; ++attempt) {
            const Result<> pushed = receiveAndPush();
            if (pushed || pushed.error().code != ErrorCode::Conflict || attempt == MostPushes)
                return pushed;
            const QString base = m_clone.head();
            QThread::msleep(QRandomGenerator::global()->bounded(20, 100 * attempt));
            RETURN_IF_FAILED(m_clone.fetch());
            if (m_clone.head() == base && ++failuresInPlace == 3)
                return pushed;
        }
    }

    Result<Outbox> gather()
    {
        // What long work has staged may yet be rolled back, so none of it may leave.
        const Result<Database::Turn> turn = m_store.database().awaitTurn(m_task);
        RETURN_IF_FAILED(turn);
        return m_store.read([this](Connection &sql) -> Result<Outbox> {
            if (const auto work = longwork::pending(sql); work && work->stage == longwork::Stage::Staging)
                return busyWithLongWork();
            return Outbox::gather(sql, m_task.part(50, 65));
        });
    }

    Result<> receiveAndPush()
    {
        const auto device = m_inbox.receive(m_task.part(0, 50));
        RETURN_IF_FAILED(device);
        auto outbox = gather();
        RETURN_IF_FAILED(outbox);
        auto edits = outbox->edits(m_clone, *device);
        RETURN_IF_FAILED(edits);
        outbox->additions = {};

        if (!edits->isEmpty()) {
            RETURN_IF_FAILED(ledger::write(m_store, [&](Transaction &tx) -> Result<> {
                for (const Line &line : std::as_const(outbox->withdrawals))
                    withdrawals::noteOwn(tx.sql(), line, *device);
                return {};
            }));
            RETURN_IF_FAILED(m_clone.push(std::exchange(*edits, {}), m_store.clock().now()));
            m_report.sent += outbox->records;
            m_report.withdrawn += outbox->withdrawals.size();
            // Our own lines enter the ledger as anyone's do, which is also what happens after a crash at this point.
            RETURN_IF_FAILED(m_inbox.receive(m_task.part(70, 100)));
        }
        return ledger::write(m_store, [&](Transaction &tx) -> Result<> {
            ledger::markSent(tx.sql(), outbox->end);
            return {};
        });
    }

    static Result<> checkForDamage(Connection &sql)
    {
        for (const ledger::File &file : ledger::files(sql)) {
            if (file.damagedLine != 0) {
                return Error{
                    ErrorCode::Damaged,
                    tr("Line %1 of %2 in the remote is damaged; everything else was synced. The device that "
                       "wrote the file mends it at its next sync. If that device is gone, delete the file from "
                       "the remote, and the others will send what they have of it.")
                        .arg(QString::number(file.damagedLine), file.path)};
            }
        }
        return {};
    }

    Store &m_store;
    QString m_url;
    const Task &m_task;
    Report m_report;
    Clone m_clone;
    Inbox m_inbox;
    bool m_isSetUp;
};

} // namespace

QString Report::summary() const
{
    const auto records = [](qint64 count) { return counted(count, tr("%1 record"), tr("%1 records")); };
    QStringList sentences;
    if (received > 0 || sent > 0)
        sentences << tr("Received %1, sent %2.").arg(records(received), records(sent));
    if (withdrawn > 0)
        sentences << tr("Withdrew %1 from the other devices.").arg(records(withdrawn));
    if (erased > 0)
        sentences << tr("Another device withdrew %1.").arg(records(erased));
    return sentences.isEmpty() ? tr("Already up to date.") : sentences.join(u' ');
}

Result<Report> run(Store &store, const Options &options)
{
    RETURN_IF_FAILED(options.remote ? checkedRemote(*options.remote) : storedRemote(store));
    RETURN_IF_FAILED(store.open());
    RETURN_IF_FAILED(paths::makePrivateFolder(syncFolder(store)));

    std::optional<Result<FileLock>> placeInLine;
    if (options.leavesItToAWaitingSync) {
        placeInLine = FileLock::acquire(syncFolder(store) + u"/waiting.lock"_s, 0ms);
        if (!*placeInLine && placeInLine->error().code == ErrorCode::Busy)
            return Report();
    }
    const auto turn = awaitTurn(store, options);
    RETURN_IF_FAILED(turn);
    placeInLine.reset();

    // The sync that went first may have changed the remote.
    const auto url = options.remote ? checkedRemote(*options.remote) : storedRemote(store);
    RETURN_IF_FAILED(url);
    return Exchange(store, *url, options).run();
}

Result<> turnOff(Store &store, const Options &options)
{
    RETURN_IF_FAILED(store.open());
    RETURN_IF_FAILED(paths::makePrivateFolder(syncFolder(store)));
    const auto turn = awaitTurn(store, options);
    RETURN_IF_FAILED(turn);
    QDir(cloneFolder(store)).removeRecursively();
    return ledger::write(store, [](Transaction &tx) -> Result<> {
        setRemote(tx.sql(), {});
        return {};
    });
}

} // namespace daybook::sync
