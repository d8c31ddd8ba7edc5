#pragma once

#include "core/time/Clock.h"

#include <optional>

namespace daybook {

/// `2026-12-25 09:05:28` in UTC, as claude-journal-mcp stores it.
QString sqlTime(Instant time);

/// `2026-12-25 18:05:28` in the user's zone.
QString localTime(Instant time, const Clock &clock);

/// `2026-12-25T18:05:28.407220` in the user's zone, as h-memory-mcp-server writes it.
QString localIsoTime(Instant time, const Clock &clock);

/// `2026-12-25T09:05:28Z`, with microseconds if there are any.
QString utcIsoTime(Instant time);

/// Reads `YYYY-MM-DD`, optionally with `T` or a space, `HH:MM[:SS[.fraction]]` and `Z` or an offset.
/// A time without an offset is taken to be in `zone`.
std::optional<Instant> parseIsoTime(QStringView text, const QTimeZone &zone);

/// `2024-01-01 to 2024-01-31`, `since 2024-01-01` and the like, in local days.
QString describe(const TimeRange &range, const Clock &clock);

} // namespace daybook
