#pragma once

#include "ui/store/Preparation.h"
#include "ui/store/Request.h"

#include <QObject>

#include <array>

namespace daybook {

class StoreThread;

/// Runs jobs on the store off the GUI thread, one thread to a Lane, and brings their results back to it.
class StoreWorker : public QObject
{
    Q_OBJECT

public:
    /// Runs on a store's thread, and returns what to run on the GUI thread.
    using Job = std::function<std::function<void()>(Store &, const std::stop_token &)>;

    StoreWorker(StoreOptions options, const Clock &clock);
    ~StoreWorker() override;

    /// The result is dropped if `wanted` is stopped or `context` is gone by then.
    void enqueue(Lane lane, const std::stop_token &wanted, const QObject *context, Job job);
    /// Blocks until all writes are done and their results delivered.
    void finishWrites();
    /// Finishes the writes, stops everything else and ends the threads.
    void shutDown();
    bool isIdle() const { return m_pending == 0; }
    Preparation &preparation() const { return *m_preparation; }

signals:
    /// A job that may have written has ended, and its result has been delivered.
    void mayHaveWritten();

private:
    StoreOptions m_options;
    const Clock &m_clock;
    std::stop_source m_lifetime;
    std::shared_ptr<Preparation> m_preparation = std::make_shared<Preparation>();
    std::array<std::unique_ptr<StoreThread>, 3> m_threads;
    int m_pending = 0;
    int m_pendingWrites = 0;
};

} // namespace daybook
