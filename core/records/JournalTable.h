#pragma once

#include "core/records/Transaction.h"

/// claude-journal-mcp's table, `journal_entries`. It mirrors the live entries that are not private, so that people can
/// go back to that tool, and what other programs write to it is taken into the log.
namespace daybook::journaltable {

/// The columns that readEntry() expects.
constexpr std::string_view EntryColumns =
    "created_at, CAST(project AS BLOB), CAST(title AS BLOB), CAST(description AS BLOB), CAST(tags AS BLOB)";
/// Reads them from column `first` on, losing nothing but the difference between NULL and empty text.
Content readEntry(const Rows &row, int first);

/// The highest id that the table has ever given out.
qint64 lastId(Connection &sql);
/// Keeps the table from giving out ids up to this one.
void reserveIds(Connection &sql, qint64 last);

/// Inserts, updates or deletes the record's row. Columns that did not change keep their exact text.
void mirror(Connection &sql, const Record *before, const Record &after);

/// Whether the triggers have noted rows that the log does not know yet.
bool hasOutsideEdits(Connection &sql);
/// Makes the records agree with those rows.
void takeOutsideEdits(Transaction &tx);
/// Forgets the noted rows. The triggers note Daybook's own writes too.
void clearOutsideEdits(Connection &sql);

} // namespace daybook::journaltable
