#include "core/records/JournalTable.h"

#include "core/records/RecordTable.h"
#include "core/time/TimeText.h"

namespace daybook::journaltable {
namespace {

std::optional<QString> nullIfEmpty(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

/// A date that cannot be read becomes 1970, the same on every machine. The table keeps its text.
Instant readDate(const QString &text)
{
    static const QTimeZone utc = QTimeZone::utc();
    const auto time = parseIsoTime(text, utc);
    return time ? std::chrono::floor<std::chrono::seconds>(*time) : Instant(std::chrono::seconds(text.toUInt()));
}

} // namespace

Content readEntry(const Rows &row, int first)
{
    const QString tags = row.text(first + 4);
    return {.createdAt = readDate(row.text(first)),
            .project = row.text(first + 1),
            .title = row.text(first + 2),
            .body = row.text(first + 3),
            .tags = tags.isEmpty() ? QStringList() : tags.split(u',')};
}

qint64 lastId(Connection &sql)
{
    return std::max(sql.value("SELECT seq FROM sqlite_sequence WHERE name = 'journal_entries'").value_or(0),
                    sql.value("SELECT max(id) FROM journal_entries").value_or(0));
}

void reserveIds(Connection &sql, qint64 last)
{
    if (sql.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'journal_entries'", last) == 0)
        sql.execute("INSERT INTO sqlite_sequence VALUES('journal_entries', ?)", last);
}

qint64 count(Connection &sql)
{
    return sql.value("SELECT count(*) FROM journal_entries").value_or(0);
}

void forEachEntry(Connection &sql, const std::function<bool(qint64 id, Content &&)> &visit)
{
    for (Rows rows = sql.query("SELECT id, " + std::string(EntryColumns) + " FROM journal_entries ORDER BY id");
         rows.next() && visit(rows.integer(0), readEntry(rows, 1));) {
    }
}

void mirror(Connection &sql, const Record *before, const Record *written)
{
    const bool hasRow = before && records::isMirrored(*before);
    // The triggers note Daybook's own writes too, but for a new row.
    if (!written || !records::isMirrored(*written)) {
        if (hasRow) {
            sql.execute("DELETE FROM journal_entries WHERE id = ?", before->number);
            forgetEdits(sql, before->number, before->number);
        }
        return;
    }
    const Record &after = *written;
    const auto project = nullIfEmpty(after.project);
    const auto tags = nullIfEmpty(after.tags.join(u','));
    // Because of the triggers, SQLite would journal each statement's pages, to be able to take back that one alone.
    // OR FAIL spares it that: any failure rolls the whole transaction back.
    if (!hasRow) {
        sql.execute("INSERT OR FAIL INTO journal_entries(id, created_at, project, title, description, tags) "
                    "VALUES(?, ?, ?, ?, ?, ?)",
                    after.number, sqlTime(after.createdAt), project, after.title, after.body, tags);
    } else if (const Fields changed = differingFields(*before, after) & MirroredFields) {
        sql.execute(
            "UPDATE OR FAIL journal_entries SET created_at = iif(?, ?, created_at), project = iif(?, ?, project), "
            "title = iif(?, ?, title), description = iif(?, ?, description), tags = iif(?, ?, tags) WHERE id = ?",
            changed.testFlag(Field::CreatedAt), sqlTime(after.createdAt), changed.testFlag(Field::Project), project,
            changed.testFlag(Field::Title), after.title, changed.testFlag(Field::Body), after.body,
            changed.testFlag(Field::Tags), tags, after.number);
        forgetEdits(sql, after.number, after.number);
    }
}

void renumber(Connection &sql, qint64 from, qint64 to)
{
    sql.execute("UPDATE journal_entries SET id = ? WHERE id = ?", to, from);
    forgetEdits(sql, to, to);
}

QList<Edit> edits(Connection &sql, qint64 limit)
{
    static const std::string query = "SELECT entry, id, " + std::string(EntryColumns)
                                     + " FROM (SELECT entry FROM journal_edits ORDER BY entry LIMIT ?) LEFT JOIN "
                                       "journal_entries ON id = entry ORDER BY entry";
    QList<Edit> all;
    for (Rows rows = sql.query(query, limit); rows.next();)
        all.append({rows.integer(0), rows.isNull(1) ? std::nullopt : std::optional(readEntry(rows, 2))});
    return all;
}

void noteEverything(Connection &sql)
{
    sql.execute("INSERT OR IGNORE INTO journal_edits(entry) SELECT id FROM journal_entries UNION SELECT number FROM "
                "records WHERE body IS NULL");
}

qint64 countEdits(Connection &sql, qint64 limit)
{
    return sql.value("SELECT count(*) FROM (SELECT 1 FROM journal_edits LIMIT ?)", limit).value_or(0);
}

void forgetEdits(Connection &sql, qint64 first, qint64 last)
{
    sql.execute("DELETE FROM journal_edits WHERE entry BETWEEN ? AND ?", first, last);
}

} // namespace daybook::journaltable
