#pragma once

#include "core/wiring/WiredStore.h"

#include <QThread>

namespace daybook {

/// A thread with a Store of its own, which runs jobs in the order posted. Destroying it waits for all of them.
class StoreThread
{
public:
    StoreThread(StoreOptions options, const Clock &clock, Store::CatchUpRunner runner);
    ~StoreThread();
    Q_DISABLE_COPY_MOVE(StoreThread)

    void post(std::function<void(Store &)> job);
    /// Blocks until the jobs posted so far are done.
    void wait();

private:
    QThread m_thread;
    QObject m_receiver;
    std::unique_ptr<WiredStore> m_store;
};

} // namespace daybook
