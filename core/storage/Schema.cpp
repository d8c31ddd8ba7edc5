#include "core/storage/Schema.h"

#include "core/storage/Migrations.h"

#include <array>

namespace daybook::schema {
namespace {

constexpr qint64 ApplicationId = 0x44617962; // "Dayb"

/// Step N takes a file from version N to N + 1.
constexpr std::array Migrations{&createVersion1, &migrateToVersion2};

qint64 statedVersion(Connection &sql)
{
    return sql.value("PRAGMA user_version").value_or(0);
}

qint64 versionOf(Connection &sql)
{
    return hidesVersion(sql) ? 2 : statedVersion(sql);
}

bool hasJournalTable(Connection &sql)
{
    return sql.value(R"(SELECT count(*) FROM pragma_table_info('journal_entries')
        WHERE name IN ('id', 'created_at', 'project', 'title', 'description', 'tags'))")
           == 6;
}

} // namespace

int currentVersion()
{
    return int(Migrations.size());
}

Result<FileKind> identify(Connection &sql)
{
    const qint64 version = versionOf(sql);
    const qint64 application = sql.value("PRAGMA application_id").value_or(0);
    if (application == ApplicationId && version > currentVersion()) {
        return Error{ErrorCode::TooNew,
                     tr("%1 was written by a newer Daybook (format %2; this one reads up to %3). "
                        "It was left untouched. Restart this program, and update Daybook if that does not help.")
                         .arg(sql.path(), QString::number(version))
                         .arg(currentVersion())};
    }
    if (application == ApplicationId && version > 0)
        return version == currentVersion() ? FileKind::Current : FileKind::Older;
    if (application == 0 && version == 0) {
        if (!sql.value("SELECT 1 FROM sqlite_master"))
            return FileKind::Empty;
        if (hasJournalTable(sql) && !sql.hasTable(u"revisions"_s))
            return FileKind::ClaudeJournal;
    }
    return Error{ErrorCode::Damaged,
                 tr("%1 is a database of another program, or of a newer Daybook (format %2), and was left untouched. "
                    "Choose another store with --db, or bring its content in with `daybook import`.")
                     .arg(sql.path(), QString::number(version)),
                 sql.path()};
}

void migrate(Connection &sql)
{
    const qint64 from = versionOf(sql);
    if (from == currentVersion())
        return;
    for (qint64 version = from; version < currentVersion(); ++version)
        Migrations.at(version)(sql);
    sql.execute("PRAGMA application_id = " + std::to_string(ApplicationId));
    // Only claude-journal-mcp uses these, and it makes them whenever it starts.
    sql.execute("DROP INDEX IF EXISTS main.idx_created_at");
    sql.execute("DROP INDEX IF EXISTS main.idx_project");
    if (from != 1)
        return stateVersion(sql);
    // Daybook 0.1.0 reads this before anything else, and shows SQLite's complaint about the path.
    sql.execute(R"(CREATE VIEW outside_edits(entry) AS SELECT 0 WHERE json_extract('{}',
        'Daybook was updated, and this program is still the old one. Restart it, or the client that runs it'))");
}

bool hasJournalTriggers(Connection &sql)
{
    return sql.value(
               "SELECT count(*) FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'journal_entries' AND name IN "
               "('daybook_replacing', 'daybook_inserted', 'daybook_updating', 'daybook_deleting')")
           == 4;
}

void restoreJournalTriggers(Connection &sql)
{
    if (!hasJournalTable(sql)) {
        throw StorageFailure{{ErrorCode::Damaged,
                              tr("%1 has lost the table journal_entries, which holds the text of its entries. "
                                 "It was left untouched.")
                                  .arg(sql.path()),
                              sql.path()}};
    }
    createJournalTriggers(sql);
}

bool hidesVersion(Connection &sql)
{
    return statedVersion(sql) == 1 && sql.hasTable(u"long_work"_s);
}

void stateVersion(Connection &sql)
{
    sql.execute("DROP VIEW IF EXISTS main.outside_edits");
    sql.execute("DROP TABLE IF EXISTS main.search_version");
    sql.execute("PRAGMA user_version = " + std::to_string(currentVersion()));
}

} // namespace daybook::schema
