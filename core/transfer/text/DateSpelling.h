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
/// Names are in English, the system's language or one of DateWords.h. Of `A → B` it reads A.
/// A time without an offset is taken to be in `zone`.
SpelledDate readDate(const QString &text, const QTimeZone &zone, std::optional<DateOrder> order = {});

/// Finds whether the day or the month comes first in a source, which any one of its dates may show.
class DateOrderSurvey
{
public:
    void add(const SpelledDate &date);
    /// The same, and it remembers the first date that needs an order.
    void add(const QString &date, qint64 line);

    std::optional<DateOrder> orderOr(std::optional<DateOrder> given) const;
    /// Fails if a date needs an order that neither the source nor the options give.
    Result<std::optional<DateOrder>> settle(const ImportOptions &options) const;

private:
    bool m_showsDayFirst = false;
    bool m_showsMonthFirst = false;
    QString m_unclear;
    qint64 m_unclearLine = 0;
};

/// Why readDate() gave no time, as the reason for skipping a record.
QString whyNoDate(const QString &text);

} // namespace daybook::transfer
