#include "app/cli/LongWork.h"

#include "app/cli/Terminal.h"

#include <QDeadlineTimer>

namespace daybook::cli {
namespace {

constexpr std::chrono::milliseconds QuietStart(400);

} // namespace

LongWork::LongWork(const QString &activity)
    : m_task{.stop = m_stop.get_token()}, m_signal([this] { m_stop.request_stop(); })
{
    m_task.onProgress = [activity, quiet = QDeadlineTimer(QuietStart)](int percent) {
        if (quiet.hasExpired())
            showStatus(tr("%1: %2%").arg(activity, QString::number(percent)));
    };
}

LongWork::~LongWork()
{
    showStatus({});
}

} // namespace daybook::cli
