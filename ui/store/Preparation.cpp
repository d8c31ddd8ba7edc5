#include "ui/store/Preparation.h"

namespace daybook {

Store::CatchUpRunner Preparation::runner(WhenPaused whenPaused)
{
    return [self = shared_from_this(), whenPaused](const std::function<Result<>(const Task &)> &run) -> Result<> {
        if (const SharedTask task = self->join(whenPaused)) {
            if (Result<> done = run(task->forCore()); done || done.error().code != ErrorCode::Cancelled)
                return done;
            const std::scoped_lock lock(self->m_mutex);
            self->m_isPaused = true;
        }
        return Error{ErrorCode::Cancelled,
                     tr("Nothing is lost. It goes on from here when you continue, or when the store is next used.")};
    };
}

SharedTask Preparation::join(WhenPaused whenPaused)
{
    const std::scoped_lock lock(m_mutex);
    if (m_isAbandoned || (m_isPaused && whenPaused == WhenPaused::Fails))
        return {};
    SharedTask task = m_task.lock();
    if (std::exchange(m_isPaused, false) || !task) {
        task = std::make_shared<RunningTask>();
        task->title = tr("Preparing the journal…");
        m_task = task;
    }
    return task;
}

SharedTask Preparation::task() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isPaused ? SharedTask() : m_task.lock();
}

void Preparation::resume()
{
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_isPaused, false))
        m_task.reset();
}

void Preparation::abandon()
{
    const std::scoped_lock lock(m_mutex);
    m_isAbandoned = true;
    if (const SharedTask task = m_task.lock())
        task->stop.request_stop();
}

} // namespace daybook
