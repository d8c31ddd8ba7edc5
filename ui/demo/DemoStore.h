#pragma once

#include "core/records/Store.h"

namespace daybook {

/// A clock that stands where it is put.
class StoppedClock final : public Clock
{
public:
    StoppedClock(Instant time, const QTimeZone &zone) : m_time(time), m_zone(zone) {}

    Instant now() const override { return m_time; }
    QTimeZone zone() const override { return m_zone; }
    void set(Instant time) { m_time = time; }

private:
    Instant m_time;
    QTimeZone m_zone;
};

/// Fills a new store with a made-up year of work that ends now.
Result<> fillDemoStore(const StoreOptions &options, const Clock &clock);

} // namespace daybook
