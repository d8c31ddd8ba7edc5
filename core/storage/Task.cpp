#include "core/storage/Task.h"

#include "core/base/Strings.h"
#include "core/storage/StorageFailure.h"

namespace daybook {

void Task::checkStop() const
{
    if (stop.stop_requested())
        throw StorageFailure{{ErrorCode::Cancelled, tr("Cancelled. Nothing was changed.")}};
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
