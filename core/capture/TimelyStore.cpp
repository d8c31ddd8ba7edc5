#include "core/capture/TimelyStore.h"

#include "core/projects/Projects.h"
#include "core/projects/Repository.h"

#include <future>

namespace daybook {
namespace {

// A start may wait for a lock twice, and with its own start-up a hook is to be silent within 300 ms.
constexpr auto HurriedLockTimeout = 90ms;
constexpr auto HurriedOpenTimeout = 200ms;

} // namespace

Result<Store *> TimelyStore::open()
{
    if (m_isOpen)
        return &m_store;
    // A migration cannot be given up halfway, so it is the waiting that ends, not the work.
    std::promise<void> done;
    auto isLate = std::async(m_isAwaited && !m_deadline.isForever() ? std::launch::async : std::launch::deferred,
                             [this, opening = done.get_future()] {
                                 const bool hasTimedOut =
                                     opening.wait_for(HurriedOpenTimeout) == std::future_status::timeout;
                                 if (hasTimedOut)
                                     m_answerWithSilence();
                                 return hasTimedOut;
                             });
    const Result<> opened = m_store.open();
    done.set_value();
    if (isLate.get())
        m_isAwaited = false;
    RETURN_IF_FAILED(opened);
    m_isOpen = true;
    if (m_isAwaited)
        m_store.database().setTimeout(timeout());
    return &m_store;
}

void TimelyStore::stopHurrying()
{
    if (std::exchange(m_isAwaited, false) && m_isOpen) {
        std::ignore = guarded([this]() -> Result<> {
            m_store.database().setTimeout(timeout());
            return {};
        });
    }
}

std::chrono::milliseconds TimelyStore::timeout() const
{
    return m_isAwaited ? std::min(HurriedLockTimeout, m_store.options().timeout) : m_store.options().timeout;
}

Result<QString> TimelyStore::projectOf(const QString &folder)
{
    if (!Repository::containing(folder))
        return QString();
    return insist([&folder](Store &store) { return Projects(store, Caller::hook()).detect(folder); });
}

} // namespace daybook
