#pragma once

#include "core/sync/Status.h"
#include "core/sync/Sync.h"
#include "ui/store/AsyncStore.h"

#include <QTimer>

namespace daybook {

/// Syncs a window's store soon after the start, after changes and now and then. It has a thread of its own, so a slow
/// network holds up nothing else. While sync is off it only watches for it to be set up.
class SyncScheduler : public QObject
{
    Q_OBJECT

public:
    /// The store's scheduler, which is made on first use and lives as long as the store.
    static SyncScheduler &of(AsyncStore &store);
    ~SyncScheduler() override;

    const sync::Status &status() const { return m_status; }
    bool isRunning() const { return m_running > 0; }
    /// How long changes have to pause before they are sent.
    void setPause(std::chrono::milliseconds pause) { m_afterChanges.setInterval(pause); }

    /// Shows the outcome in the window, as automatic syncs do not.
    void syncNow();
    /// setUpEnded() follows.
    void setUp(const QString &remote);
    void turnOff();
    void cancel();
    void setProjectExcluded(const QString &project, bool isExcluded);
    /// For quitting, after the last write: leaves what is not sent yet to a process that outlives this one.
    void handOverUnsent();

signals:
    /// status() or isRunning() may have changed.
    void changed();
    /// `problem` is empty if it worked or was cancelled.
    void setUpEnded(const QString &problem);
    /// A set-up or a sync that was under way has been cancelled too.
    void exclusionFailed();

private:
    using Job = LongRequest<sync::Report>;

    explicit SyncScheduler(AsyncStore &store);
    /// Without `done` nobody has asked for it, and the status line shows it only if it takes a while.
    void start(Job job, std::function<void(const Result<sync::Report> &)> done);
    void startSetUp(const QString &remote);
    void syncQuietly();
    void refresh();

    AsyncStore &m_store;
    sync::Status m_status;
    int m_running = 0;
    QTimer m_afterChanges;
    LatestRequest m_reading;
    std::stop_source m_stop;
    std::unique_ptr<StoreThread> m_thread;
};

} // namespace daybook
