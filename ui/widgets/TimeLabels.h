#pragma once

#include "core/base/Strings.h"
#include "core/time/Clock.h"

/// Times as the window words them, in the user's zone and locale.
namespace daybook::timelabels {

/// `14:05`.
QString timeOfDay(Instant time, const Clock &clock);
/// `Today`, `Yesterday`, `Tuesday, 22 December`, with the year if it is another.
QString day(QDate date, const Clock &clock);
/// `22 Dec`, with the year if it is another.
QString shortDate(QDate date, const Clock &clock);
/// `Today 14:05`, `22 Dec 14:05`.
QString dayAndTime(Instant time, const Clock &clock);
/// `just now`, `2 minutes ago`, `3 days ago`, and after a month the date.
QString ago(Instant time, const Clock &clock);

} // namespace daybook::timelabels
