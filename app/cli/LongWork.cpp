#include "app/cli/LongWork.h"

#include "app/cli/Terminal.h"

#include <QDeadlineTimer>

namespace daybook::cli {
namespace {

constexpr std::chrono::milliseconds QuietStart(400);

const LongWork *runningWork = nullptr;

std::function<void(int)> progressShownAs(const QString &activity)
{
    return [activity, quiet = QDeadlineTimer(QuietStart)](int percent) {
        if (quiet.hasExpired())
            showStatus(tr("%1: %2%").arg(activity, QString::number(percent)));
    };
}

} // namespace

LongWork::LongWork(const QString &activity)
    : m_task{m_stop.get_token(), progressShownAs(activity)}, m_signal([this] { m_stop.request_stop(); })
{
    runningWork = this;
}

LongWork::~LongWork()
{
    runningWork = nullptr;
    showStatus({});
}

Result<> LongWork::runCatchUp(const std::function<Result<>(const Task &)> &run)
{
    const QString activity = tr("Preparing the store");
    return runningWork ? run({runningWork->m_task.stop, progressShownAs(activity)}) : run(LongWork(activity).task());
}

} // namespace daybook::cli
