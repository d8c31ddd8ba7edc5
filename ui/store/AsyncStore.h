#pragma once

#include "core/platform/FileSystem.h"
#include "core/records/Store.h"
#include "ui/store/MessageType.h"

#include <QObject>
#include <QPointer>

#include <stop_token>

namespace daybook {

class Drafts;
class StoreThread;

/// Stands for the newest of a series of requests, such as a search that is typed letter by letter. Using it again, or
/// destroying it, asks the work before to stop and drops its result.
class LatestRequest
{
public:
    LatestRequest() = default;
    ~LatestRequest() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestRequest)

    void cancel() { m_source.request_stop(); }
    std::stop_token renew()
    {
        cancel();
        m_source = {};
        return m_source.get_token();
    }

private:
    std::stop_source m_source;
};

/// The window's only way to the store. It is used on the GUI thread and runs all work on other threads: one for reads,
/// one for writes and one for slow jobs, each in the order asked.
///
/// `work(Store &)` or `work(Store &, std::stop_token)` returns a Result<T>, and must capture by value.
/// `done` runs on the GUI thread, unless `context` is gone by then. If it takes the T (or nothing, for Result<>), an
/// error goes to failed() instead. If it takes the Result<T>, it handles errors itself.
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
    Drafts &drafts() { return *m_drafts; }
    /// Whether the store goes when the app ends, so that nothing lasting should be pointed at it.
    bool isThrowaway() const { return m_isThrowaway; }
    void markThrowaway() { m_isThrowaway = true; }

    template <typename Work, typename Done>
    void read(const QObject *context, Work work, Done done)
    {
        submit(Lane::Read, m_lifetime.get_token(), context, std::move(work), std::move(done));
    }

    template <typename Work, typename Done>
    void read(LatestRequest &latest, const QObject *context, Work work, Done done)
    {
        submit(Lane::Read, latest.renew(), context, std::move(work), std::move(done));
    }

    /// For reads or writes that may take seconds, such as an import or a backup.
    template <typename Work, typename Done>
    void runSlow(LatestRequest &latest, const QObject *context, Work work, Done done)
    {
        submit(Lane::Slow, latest.renew(), context, std::move(work), std::move(done));
    }

    /// The write happens even if `context` is destroyed first. changed() follows `done`.
    template <typename Work, typename Done>
    void write(const QObject *context, Work work, Done done)
    {
        submit(Lane::Write, {}, context, std::move(work), std::move(done));
    }

    /// A write that gives Changed or Written, after which `message` is shown with Undo.
    template <typename Work>
    void writeUndoable(const QString &message, Work work)
    {
        using Value = typename std::invoke_result_t<Work, Store &>::value_type;
        write(this, std::move(work), [this, message](const Value &value) { announce(message, value.change); });
    }

    /// Shows a short message in the window.
    void announce(const QString &message, MessageType messageType = MessageType::Info)
    {
        emit announced(message, 0, messageType);
    }
    /// Tells of a success, with Undo unless the change is zero.
    void announce(const QString &message, ChangeId undoable);
    /// Makes a change the next that Undo takes back, without a message. `description` says what it did.
    void remember(const QString &description, ChangeId change);
    /// Takes a message down, if it is still shown.
    void withdraw(const QString &message) { emit withdrawn(message); }
    /// Shows an error in the window.
    void report(const Error &error);

    /// Checks now rather than at the next poll.
    void checkForChanges();
    /// Makes everything reload, whether or not the store has changed or was found damaged.
    void invalidate();
    /// Blocks until all writes are done and their results delivered. For quitting.
    void finishWrites();
    bool isIdle() const { return m_pending == 0; }

signals:
    /// This process or another has changed the store.
    void changed();
    /// The store stopped being readable, or fails in a new way. changed() follows once it is readable again.
    /// Damage that only some work meets counts until the file is replaced, or until invalidate().
    void unreadable(const daybook::Error &error);
    /// The store is another file now, as after a restore, or is readable again. changed() follows.
    void reopened();
    void failed(const daybook::Error &error);
    void announced(const QString &message, daybook::ChangeId undoable, daybook::MessageType messageType);
    void remembered(const QString &description, daybook::ChangeId change);
    void withdrawn(const QString &message);

private:
    enum class Lane { Read, Write, Slow };
    /// Differs after any change. A restored backup keeps the number of the latest change, but is another file.
    struct Stamp
    {
        ChangeId change = 0;
        files::Identity file;
        bool operator==(const Stamp &) const = default;
    };
    /// Runs on a store's thread, and returns what to run on the GUI thread.
    using Job = std::function<std::function<void()>(Store &, const std::stop_token &)>;

    template <typename Work>
    static auto perform(Work &work, Store &store, const std::stop_token &stop)
    {
        if constexpr (std::is_invocable_v<Work &, Store &>)
            return work(store);
        else
            return work(store, stop);
    }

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

    template <typename Work, typename Done>
    void submit(Lane lane, const std::stop_token &wanted, const QObject *context, Work work, Done done)
    {
        enqueue(
            lane, wanted, context,
            [this, work = std::move(work), done = std::move(done)](Store &store, const std::stop_token &stop) mutable {
                const files::Identity file = files::identity(store.path());
                return std::function<void()>(
                    [this, file, done = std::move(done), result = perform(work, store, stop)]() mutable {
                        if (!result)
                            this->noticeFailure(result.error(), file);
                        this->deliver(done, std::move(result));
                    });
            });
    }

    void enqueue(Lane lane, const std::stop_token &wanted, const QObject *context, Job job);
    void noticeFailure(const Error &error, files::Identity file);
    void noticeLatest(const Result<Stamp> &latest);

    StoreOptions m_options;
    const Clock &m_clock;
    std::stop_source m_lifetime;
    std::unique_ptr<Drafts> m_drafts;
    std::array<std::unique_ptr<StoreThread>, 3> m_threads;
    bool m_isThrowaway = false;
    int m_pending = 0;
    int m_pendingWrites = 0;
    int m_pendingChecks = 0;
    std::optional<Stamp> m_latest;
    files::Identity m_file;        ///< As the last check that succeeded found it.
    files::Identity m_damagedFile; ///< It answers a check, but other work has met damage in it.
    QString m_problem;
};

} // namespace daybook
