#include "ui/view/TaskProgress.h"

namespace daybook {

TaskProgress::TaskProgress(QWidget *parent) : QProgressBar(parent)
{
    setAccessibleName(tr("Progress"));
    setTextVisible(false);
    m_poll.setInterval(std::chrono::milliseconds(100));
    connect(&m_poll, &QTimer::timeout, this, &TaskProgress::showPercent);
}

void TaskProgress::follow(const SharedTask &task)
{
    m_task = task;
    m_poll.start();
    showPercent();
}

void TaskProgress::showPercent()
{
    const SharedTask task = m_task.lock();
    if (!task || task->hasEnded)
        return m_poll.stop();
    const int percent = task->percent;
    setMaximum(percent > 0 ? 100 : 0);
    setValue(percent);
}

} // namespace daybook
