#pragma once

#include "core/base/Result.h"

#include <QtGlobal>

#include <functional>
#include <stop_token>

namespace daybook {

/// Lets another thread follow and stop a long import, export or merge.
struct Task
{
    std::stop_token stop;
    std::function<void(int percent)> onProgress; ///< Called on the working thread.

    /// Throws a StorageFailure with ErrorCode::Cancelled once a stop has been requested.
    void checkStop() const;
    Result<> unlessStopped() const;
    /// A task that stops with this one, and whose progress is the stretch from `from` to `to` percent of this one's.
    Task part(int from, int to) const;
};

/// Lets other writers in if it is time to. Long work calls it often, at points where the store is consistent.
using Pause = std::function<void()>;

Error busyWithLongWork();

/// Reports a Task's progress, only when the percentage has grown.
class ProgressMeter
{
public:
    explicit ProgressMeter(const Task &task) : m_task(task) {}

    /// Also checks for a stop.
    void reach(qint64 done, qint64 total);

private:
    const Task &m_task;
    int m_percent = -1;
};

} // namespace daybook
