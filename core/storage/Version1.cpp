#include "core/storage/Migrations.h"

#include <array>

namespace daybook::schema {

void createVersion1(Connection &sql)
{
    static constexpr std::array Statements{
        // claude-journal-mcp's table. It holds the live entries that are not private, and that tool may write to it.
        R"(CREATE TABLE IF NOT EXISTS journal_entries(
            id INTEGER PRIMARY KEY AUTOINCREMENT, created_at TEXT NOT NULL DEFAULT (datetime('now')),
            project TEXT, title TEXT NOT NULL, description TEXT NOT NULL, tags TEXT))",
        "CREATE INDEX IF NOT EXISTS idx_created_at ON journal_entries(created_at)",
        "CREATE INDEX IF NOT EXISTS idx_project ON journal_entries(project)",

        // A trigger takes on the conflict policy of the statement that fired it, so this table has no constraint.
        "CREATE TABLE outside_edits(entry INTEGER NOT NULL)",
        R"(CREATE TRIGGER daybook_inserted AFTER INSERT ON journal_entries
            BEGIN INSERT INTO outside_edits VALUES(new.id); END)",
        R"(CREATE TRIGGER daybook_updated AFTER UPDATE ON journal_entries
            BEGIN INSERT INTO outside_edits VALUES(old.id), (new.id); END)",
        R"(CREATE TRIGGER daybook_deleted AFTER DELETE ON journal_entries
            BEGIN INSERT INTO outside_edits VALUES(old.id); END)",
        "INSERT INTO outside_edits SELECT id FROM journal_entries",

        R"(CREATE TABLE changes(
            id INTEGER PRIMARY KEY, uid BLOB NOT NULL UNIQUE, stamp INTEGER NOT NULL, time INTEGER NOT NULL,
            device BLOB NOT NULL, role INTEGER NOT NULL, actor TEXT NOT NULL, action INTEGER NOT NULL, undoes BLOB))",
        "CREATE INDEX changes_by_stamp ON changes(stamp)",
        "CREATE INDEX changes_by_undone ON changes(undoes) WHERE undoes IS NOT NULL",
        R"(CREATE TABLE revisions(
            id INTEGER PRIMARY KEY AUTOINCREMENT, record INTEGER NOT NULL, change INTEGER NOT NULL,
            parents BLOB NOT NULL, state INTEGER NOT NULL, fields TEXT, UNIQUE(record, change)))",
        "CREATE INDEX revisions_by_change ON revisions(change)",

        R"(CREATE TABLE records(
            id INTEGER PRIMARY KEY, uid BLOB NOT NULL UNIQUE, kind INTEGER NOT NULL, number INTEGER NOT NULL,
            state INTEGER NOT NULL, hidden INTEGER NOT NULL, sort_key INTEGER NOT NULL UNIQUE,
            last_change INTEGER NOT NULL, private INTEGER NOT NULL, pinned INTEGER NOT NULL,
            created_at INTEGER NOT NULL, updated_at INTEGER, parent BLOB, author TEXT NOT NULL, project TEXT NOT NULL,
            tags TEXT NOT NULL, title TEXT NOT NULL, body TEXT NOT NULL, UNIQUE(kind, number)))",
        "CREATE INDEX live_by_time ON records(sort_key, hidden) WHERE state = 0",
        "CREATE INDEX pinned_by_time ON records(sort_key) WHERE state = 0 AND pinned = 1",
        "CREATE INDEX trash_by_change ON records(last_change) WHERE state IN (1, 2)",
        "CREATE INDEX memories_by_parent ON records(parent, state) WHERE parent IS NOT NULL",
        "CREATE INDEX memories_by_name ON records(parent, title) WHERE parent IS NOT NULL AND state = 0",

        R"(CREATE TABLE earlier_versions(
            fingerprint BLOB NOT NULL, record INTEGER NOT NULL, PRIMARY KEY(fingerprint, record)) WITHOUT ROWID)",
        "CREATE INDEX earlier_versions_by_record ON earlier_versions(record)",
        R"(CREATE TABLE conflicts(
            record INTEGER NOT NULL, field TEXT NOT NULL, winner INTEGER NOT NULL, loser INTEGER NOT NULL,
            loser_record INTEGER NOT NULL, settled INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY(record, field, winner, loser)))",
        R"(CREATE TABLE counts(
            facet INTEGER NOT NULL, name TEXT NOT NULL, shown INTEGER NOT NULL, hidden INTEGER NOT NULL,
            PRIMARY KEY(facet, name)) WITHOUT ROWID)",
        "CREATE TABLE accesses(record INTEGER PRIMARY KEY, count INTEGER NOT NULL, last INTEGER)",
        "CREATE TABLE revealed(record INTEGER PRIMARY KEY, change INTEGER NOT NULL)",
        "CREATE TABLE local_values(name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",

        R"(CREATE TABLE sync_files(
            id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, blob TEXT NOT NULL, bytes INTEGER NOT NULL,
            digest BLOB NOT NULL, damaged_line INTEGER NOT NULL))",
        R"(CREATE TABLE sync_lines(
            record BLOB NOT NULL, item BLOB NOT NULL, file INTEGER NOT NULL, type INTEGER NOT NULL,
            PRIMARY KEY(record, item, file)) WITHOUT ROWID)",
        "CREATE INDEX sync_lines_by_file ON sync_lines(file)",
        "CREATE TABLE sync_queue(id INTEGER PRIMARY KEY AUTOINCREMENT, record BLOB NOT NULL, withdraw INTEGER NOT "
        "NULL)",
        R"(CREATE TABLE sync_withdrawals(
            uid BLOB PRIMARY KEY, record BLOB NOT NULL, device BLOB NOT NULL, known BLOB NOT NULL,
            outcome INTEGER NOT NULL) WITHOUT ROWID)",
        "CREATE INDEX sync_withdrawals_by_outcome ON sync_withdrawals(outcome)",
    };
    for (const char *statement : Statements)
        sql.execute(statement);
}

} // namespace daybook::schema
