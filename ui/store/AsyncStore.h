#pragma once

#include "core/storage/StoreFile.h"
#include "ui/store/LatestRequest.h"
#include "ui/store/Notifier.h"
#include "ui/store/StoreWorker.h"

#include <QScopeGuard>

namespace daybook {

class Drafts;

/// The store as all pages share it, on the GUI thread: it runs their requests on one worker, and says when the store
/// has changed. It knows no request of any page.
///
/// `done` runs on the GUI thread, unless `context` is gone by then. If it takes the request's T (or nothing, for void),
/// an error goes to report() instead. If it takes the Result<T>, it handles errors itself.
class AsyncStore : public QObject
{
    Q_OBJECT

public:
    AsyncStore(StoreOptions options, const Clock &clock);
    /// Waits for the writes that were asked for, and stops everything else.
    ~AsyncStore() override;

    /// With their defaults filled in.
    const StoreOptions &options() const { return m_options; }
    const QString &path() const { return m_options.path; }
    const Clock &clock() const { return m_clock; }
    Notifier &notifier() { return m_notifier; }
    Drafts &drafts() { return *m_drafts; }
    /// Whether the store goes when the app ends, so that nothing lasting should be pointed at it.
    bool isThrowaway() const { return m_isThrowaway; }
    void markThrowaway() { m_isThrowaway = true; }

    /// After a write, changed() follows `done`.
    template <Lane lane, typename T, typename Done>
    void run(const QObject *context, Request<lane, T> request, Done done)
    {
        submit({}, context, std::move(request), std::move(done));
    }

    /// Takes the place of the request that was last run with `latest`.
    template <Lane lane, typename T, typename Done>
    void run(LatestRequest &latest, const QObject *context, Request<lane, T> request, Done done)
    {
        static_assert(lane != Lane::Write, "A write is never dropped");
        submit(latest.renew(), context, std::move(request), std::move(done));
    }

    /// A write that gives Changed or Written, after which `message` is shown with Undo.
    template <typename T>
    void runUndoable(const QString &message, ChangeRequest<T> request)
    {
        run(this, std::move(request), [this, message](const T &value) { m_notifier.announce(message, value.change); });
    }

    /// Runs long work as `task`, once the writes that were asked for so far have ended. Later ones do not wait for it.
    template <typename T, typename Done>
    void runLong(const SharedTask &task, const QObject *context, const LongRequest<T> &work, Done done)
    {
        const SlowRequest<T> request = [task, work](Store &store, const std::stop_token &closing) -> Result<T> {
            const auto end = qScopeGuard([&task] { task->hasEnded = true; });
            const std::stop_callback relay(closing, [&task] { task->stop.request_stop(); });
            RETURN_IF_FAILED(task->forCore().unlessStopped());
            return work(store, task->forCore());
        };
        afterWrites(context, [this, context, request, done = std::move(done)] { this->run(context, request, done); });
    }

    /// A task that the status line shows, after `quietTime`, until it has ended or nobody holds it.
    SharedTask beginTask(const QString &title, bool canStop = true, std::chrono::milliseconds quietTime = {});
    /// The one to show: an adoption or an upgrade, or else the oldest. Null if there is none.
    SharedTask currentTask() const;
    Preparation &preparation() const { return m_worker.preparation(); }

    /// Runs `done` once the writes that were asked for so far have ended, unless `context` is gone by then.
    void afterWrites(const QObject *context, std::function<void()> done);
    /// Blocks until all writes are done and their results delivered. For quitting.
    void finishWrites() { m_worker.finishWrites(); }
    bool isIdle() const { return m_worker.isIdle(); }

    /// Shows an error in the window, unless it is a cancellation or unreadable() has told of it.
    void report(const Error &error);

    /// Checks now rather than at the next poll.
    void checkForChanges();
    /// Makes everything reload, whether or not the store has changed or was found damaged. A paused
    /// preparation goes on.
    void invalidate();

signals:
    /// This process or another has changed the store.
    void changed();
    /// The store stopped being readable, or fails in a new way. changed() follows once it is readable again.
    /// Damage that only some work meets counts until the file is replaced, or until invalidate().
    void unreadable(const daybook::Error &error);
    /// The store is another file now, as after a restore, or is readable again. changed() follows.
    void reopened();
    /// Nothing can be shown until an adoption or an upgrade has ended. changed() follows, or unreadable(), which has
    /// ErrorCode::Cancelled if it was paused.
    void preparing();
    void taskChanged(const daybook::SharedTask &current);

private:
    /// Differs after any change. A restored backup keeps the number of the latest change, but is another file.
    struct Stamp
    {
        ChangeId change = 0;
        files::Identity file;
        bool operator==(const Stamp &) const = default;
    };

    template <typename Done, typename T>
    void deliver(Done &done, Result<T> result) // NOLINT(performance-unnecessary-value-param): most callers move it on.
    {
        if constexpr (std::is_invocable_v<Done &, Result<T>>)
            done(std::move(result));
        else if (!result)
            report(result.error());
        else if constexpr (std::is_void_v<T>)
            done();
        else
            done(std::move(*result));
    }

    template <Lane lane, typename T, typename Done>
    void submit(const std::stop_token &wanted, const QObject *context, Request<lane, T> request, Done done)
    {
        m_worker.enqueue(lane, wanted, context,
                         [this, request = std::move(request),
                          done = std::move(done)](Store &store, const std::stop_token &stop) mutable {
                             const files::Identity file = storefile::identity(store.path());
                             return std::function<void()>(
                                 [this, file, done = std::move(done), result = request.perform(store, stop)]() mutable {
                                     if (!result)
                                         this->noticeFailure(result.error(), file);
                                     this->deliver(done, std::move(result));
                                 });
                         });
    }

    void noticeTasks();
    void noticeFailure(const Error &error, files::Identity file);
    void noticeLatest(const Result<Stamp> &latest);

    StoreOptions m_options;
    const Clock &m_clock;
    Notifier m_notifier;
    std::unique_ptr<Drafts> m_drafts;
    StoreWorker m_worker;
    bool m_isThrowaway = false;
    bool m_isPreparing = false;
    bool m_showsTask = false;
    QList<std::weak_ptr<RunningTask>> m_tasks;
    int m_pendingChecks = 0;
    std::optional<Stamp> m_latest;
    files::Identity m_file;        ///< As the last check that succeeded found it.
    files::Identity m_damagedFile; ///< It answers a check, but other work has met damage in it.
    std::optional<Error> m_problem;
};

} // namespace daybook
