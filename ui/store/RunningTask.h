#pragma once

#include "core/storage/Task.h"

#include <QDeadlineTimer>

#include <atomic>
#include <memory>

namespace daybook {

/// One piece of long work, shared by the thread that does it and the widgets that show it.
struct RunningTask
{
    QString title;            ///< Such as `Backing up…`.
    bool canStop = true;      ///< Whether the work looks at `stop`.
    QDeadlineTimer quietTime; ///< The status line leaves it out until then.
    std::stop_source stop;
    std::atomic<int> percent = 0; ///< Zero while there is no telling.
    std::atomic<bool> hasEnded = false;

    /// What core takes. It must not outlive this.
    Task forCore()
    {
        return {stop.get_token(), [this](int reached) { percent = reached; }};
    }
};

using SharedTask = std::shared_ptr<RunningTask>;

} // namespace daybook
