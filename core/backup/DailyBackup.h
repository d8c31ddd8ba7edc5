#pragma once

#include "core/records/Store.h"

#include <future>

namespace daybook {

/// Makes a store's daily backup on a thread of its own, so that no reply and no window waits for it. It first
/// finishes a purge that was cut off, lest the backup keep its words.
class DailyBackup
{
public:
    DailyBackup(StoreOptions options, const Clock &clock, ListenerFactory listeners)
        : m_options(std::move(options)), m_clock(clock), m_listeners(std::move(listeners))
    {
    }

    /// Call it after any activity. It returns at once, and looks whether a backup is due at most once an hour.
    void poke();

private:
    StoreOptions m_options;
    const Clock &m_clock;
    ListenerFactory m_listeners;
    Instant m_nextLook{};
    std::future<void> m_running; ///< Its destructor waits for the backup.
};

} // namespace daybook
