#include "core/backup/DailyBackup.h"

#include "core/backup/Backups.h"
#include "core/base/Logging.h"
#include "core/platform/Heap.h"

#include <QScopeGuard>

namespace daybook {

void DailyBackup::poke()
{
    const Instant now = m_clock.now();
    if (now < m_nextLook || (m_running.valid() && m_running.wait_for(0s) != std::future_status::ready))
        return;
    m_nextLook = now + 1h;
    m_running = std::async(std::launch::async, [this] {
        const auto release = qScopeGuard(releaseFreeMemory);
        Store store(m_options, m_clock, m_listeners);
        if (const Result<> scrubbed = store.scrub(); !scrubbed)
            qCWarning(storeLog).noquote() << scrubbed.error().message;
        if (const auto made = Backups(store).makeIfDue(); !made)
            qCWarning(storeLog).noquote() << "The daily backup failed:" << made.error().message;
    });
}

} // namespace daybook
