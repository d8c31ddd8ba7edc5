#pragma once

#include "core/platform/StopSignal.h"
#include "core/storage/Task.h"

#include <QString>

namespace daybook::cli {

/// Gives a Task that shows its percentage on a terminal once it has run for a moment, and that Ctrl+C or SIGTERM stops.
/// A second signal ends the process. Keep one at a time, and only around the work: it would keep a question to the user
/// from being interrupted.
///
///     const auto summary = importPath(..., {.task = LongWork(tr("Importing")).task()});
class LongWork
{
public:
    explicit LongWork(const QString &activity);
    ~LongWork();
    Q_DISABLE_COPY_MOVE(LongWork)

    const Task &task() const { return m_task; }

    /// For Store::setCatchUpRunner(). Inside other long work it shares that one's stop.
    static Result<> runCatchUp(const std::function<Result<>(const Task &)> &run);

private:
    std::stop_source m_stop;
    Task m_task;
    StopSignal m_signal;
};

} // namespace daybook::cli
