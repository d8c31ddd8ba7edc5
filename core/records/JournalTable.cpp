#include "core/records/JournalTable.h"

#include "core/records/RecordTable.h"
#include "core/time/TimeText.h"

namespace daybook::journaltable {
namespace {

constexpr Fields MirroredFields = Field::CreatedAt | Field::Project | Field::Title | Field::Body | Field::Tags;

bool isMirrored(const Record &record)
{
    return record.kind == Kind::Entry && record.isLive() && !record.isHidden;
}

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

void mirror(Connection &sql, const Record *before, const Record &after)
{
    const bool hasRow = before && isMirrored(*before);
    if (!isMirrored(after)) {
        if (hasRow)
            sql.execute("DELETE FROM journal_entries WHERE id = ?", after.number);
        return;
    }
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
    }
}

bool hasOutsideEdits(Connection &sql)
{
    return sql.value("SELECT 1 FROM outside_edits LIMIT 1").has_value();
}

void takeOutsideEdits(Transaction &tx)
{
    static const std::string query = std::string("SELECT entry, id, ")
                                         .append(EntryColumns)
                                         .append(" FROM (SELECT DISTINCT entry FROM outside_edits) LEFT JOIN "
                                                 "journal_entries ON id = entry ORDER BY entry");
    Connection &sql = tx.sql();
    tx.projection().leaveJournalTableAlone();
    const auto highest = sql.value("SELECT max(number) FROM records WHERE kind = ?", Kind::Entry);

    QList<std::pair<qint64, Content>> misplaced;
    for (Rows rows = sql.query(query); rows.next();) {
        const qint64 id = rows.integer(0);
        const auto record = highest && id <= *highest ? records::byNumber(sql, Kind::Entry, id) : std::nullopt;
        const bool isKnown = record && isMirrored(*record);
        if (rows.isNull(1)) {
            if (isKnown)
                tx.revise(*record, *record, State::Trashed);
        } else if (isKnown) {
            tx.revise(*record, Patch{MirroredFields, readEntry(rows, 2)}.appliedTo(*record), State::Live);
        } else if (record || id == 0) {
            misplaced.append({id, readEntry(rows, 2)}); // A trashed or private entry has that id.
        } else {
            tx.create(Kind::Entry, readEntry(rows, 2), {}, id);
        }
    }
    for (const auto &[id, entry] : misplaced)
        sql.execute("UPDATE journal_entries SET id = ? WHERE id = ?", tx.create(Kind::Entry, entry).number, id);
}

void clearOutsideEdits(Connection &sql)
{
    if (hasOutsideEdits(sql))
        sql.execute("DELETE FROM outside_edits");
}

} // namespace daybook::journaltable
