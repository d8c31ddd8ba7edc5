#pragma once

#include "core/records/Store.h"
#include "ui/store/RunningTask.h"

#include <mutex>

namespace daybook {

/// An adoption or an upgrade, which any request may set off, as one task for all of the window's threads. Once it is
/// cancelled it stays paused, although the window goes on reading.
class Preparation : public std::enable_shared_from_this<Preparation>
{
public:
    enum class WhenPaused { Fails, Resumes };

    Store::CatchUpRunner runner(WhenPaused whenPaused);
    /// Null unless it is under way.
    SharedTask task() const;
    /// Lets the next request go on with it.
    void resume();
    /// For quitting: stops it for good.
    void abandon();

private:
    SharedTask join(WhenPaused whenPaused);

    mutable std::mutex m_mutex;
    std::weak_ptr<RunningTask> m_task;
    bool m_isPaused = false;
    bool m_isAbandoned = false;
};

} // namespace daybook
