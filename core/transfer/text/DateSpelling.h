#pragma once

#include "core/transfer/Import.h"

namespace daybook::transfer {

struct SpelledDate
{
    std::optional<Instant> time;
    /// It is a date either way round, such as 03/04/2025, and no order was given. There is no `time` then.
    bool isUnclear = false;
    /// It is a date in this order only, such as 25/04/2025.
    std::optional<DateOrder> shownOrder;
};

/// Reads a date, with or without a time, as people and spreadsheets write it: ISO 8601, 2025/4/3, 3.4.2025, 4/3/25,
/// 3 April 2025, Thu, Apr 3rd 2025 2:30 PM, 2025年4月3日, a Unix time or a spreadsheet's day number.
/// Names are English or in the system's language. A time without an offset is taken to be in `zone`.
SpelledDate readDate(const QString &text, const QTimeZone &zone, std::optional<DateOrder> order = {});

/// Why readDate() gave no time, as the reason for skipping a record.
QString whyNoDate(const QString &text);

} // namespace daybook::transfer
