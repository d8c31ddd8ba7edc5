#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

#include <functional>

/// claude-journal-mcp's table, `journal_entries`. It has the live entries that are not private, so that people can go
/// back to that tool, and it is the only place of their titles and texts. Triggers note in `journal_edits` which rows
/// other programs write, and what those said before.
namespace daybook::journaltable {

constexpr Fields MirroredFields = Field::CreatedAt | Field::Project | Field::Title | Field::Body | Field::Tags;

/// The columns that readEntry() expects.
constexpr std::string_view EntryColumns =
    "created_at, CAST(project AS BLOB), CAST(title AS BLOB), CAST(description AS BLOB), CAST(tags AS BLOB)";
/// Reads them from column `first` on, losing nothing but the difference between NULL and empty text.
Content readEntry(const Rows &row, int first);

/// The highest id that the table has ever given out.
qint64 lastId(Connection &sql);
/// Keeps the table from giving out ids up to this one.
void reserveIds(Connection &sql, qint64 last);

qint64 count(Connection &sql);
/// Calls `visit` with each row until it returns false. It works on that tool's own file too.
void forEachEntry(Connection &sql, const std::function<bool(qint64 id, Content &&)> &visit);

/// Inserts, updates or deletes the record's row. Columns that did not change keep their exact text.
void mirror(Connection &sql, const Record *before, const Record *written);
void renumber(Connection &sql, qint64 from, qint64 to);

/// A row that the log does not know about yet.
struct Edit
{
    qint64 id = 0;
    std::optional<Content> entry; ///< Unless it has been deleted.
};

/// Those with the lowest ids.
QList<Edit> edits(Connection &sql, qint64 limit);
/// Counts no further than `limit`.
qint64 countEdits(Connection &sql, qint64 limit = std::numeric_limits<qint64>::max());
/// Notes every row, and every entry that should have one, as edited. For when the triggers were not there.
void noteEverything(Connection &sql);
/// Forgets those from `first` to `last`.
void forgetEdits(Connection &sql, qint64 first, qint64 last);

} // namespace daybook::journaltable
