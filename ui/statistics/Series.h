#pragma once

#include "core/journal/Statistics.h"
#include "ui/statistics/Chart.h"

/// Turns counts into the marks of charts. Each mark's filter finds just what it counts.
namespace daybook::series {

using PerDay = QMap<QDate, qint64>;

enum class Period { Day, Week, Month, Year };

qint64 sum(const PerDay &perDay, QDate first, QDate last);
/// Days in a row with an entry, up to today, or to yesterday while today has none yet.
qint64 currentStreak(const PerDay &perDay, QDate today);
qint64 longestStreak(const PerDay &perDay);

/// A mark for each day. The first of a month has its name as the label.
QList<Mark> days(const PerDay &perDay, QDate first, QDate last, const Clock &clock);
/// The latest periods, up to the present one. Weeks start on Monday, as they do in searches.
QList<Mark> periods(const PerDay &perDay, Period period, const Clock &clock);
/// The largest projects. Entries with none count as one.
QList<Mark> projects(const Totals &totals);
QList<Mark> tags(const Totals &totals);

} // namespace daybook::series
