#include "core/storage/Task.h"

#include "core/base/Strings.h"
#include "core/storage/StorageFailure.h"

namespace daybook {

void Task::checkStop() const
{
    if (const Result<> going = unlessStopped(); !going)
        throw StorageFailure{going.error()};
}

Result<> Task::unlessStopped() const
{
    if (stop.stop_requested())
        return Error{ErrorCode::Cancelled, tr("Cancelled. Nothing was changed.")};
    return {};
}

Task Task::part(int from, int to) const
{
    return {stop, [report = onProgress, from, to](int percent) {
                if (report)
                    report(from + (to - from) * percent / 100);
            }};
}

Error busyWithLongWork()
{
    return {ErrorCode::Busy,
            tr("The store is busy with an import, a purge or an upgrade. Try again when that has ended.")};
}

void ProgressMeter::reach(qint64 done, qint64 total)
{
    m_task.checkStop();
    const int percent = total > 0 ? int(std::min(done, total) * 100 / total) : 0;
    if (percent <= m_percent)
        return;
    m_percent = percent;
    if (m_task.onProgress)
        m_task.onProgress(percent);
}

} // namespace daybook
