#include "core/base/Names.h"
#include "core/storage/Migrations.h"

#include <array>

namespace daybook::schema {
namespace {

/// An entry's text is in `journal_entries` alone, so the triggers keep what a row said before another program wrote it.
void moveTextToJournalTable(Connection &sql)
{
    static constexpr std::array Statements{
        "DROP TRIGGER IF EXISTS daybook_inserted",
        "DROP TRIGGER IF EXISTS daybook_updated",
        "DROP TRIGGER IF EXISTS daybook_deleted",
        "CREATE TABLE journal_edits(entry INTEGER PRIMARY KEY, title, description)",
        R"(INSERT INTO journal_edits SELECT number, r.title, body FROM records r LEFT JOIN journal_entries j ON j.id = number
            WHERE kind = 0 AND state = 0 AND hidden = 0
            AND (number IN (SELECT entry FROM outside_edits) OR j.title != r.title OR j.description != body))",
        "INSERT OR IGNORE INTO journal_edits(entry) SELECT entry FROM outside_edits",
        // Rows that went missing without a trigger's knowledge.
        R"(INSERT INTO journal_entries(id, created_at, project, title, description, tags)
            SELECT number, datetime(created_at / 1000000, 'unixepoch'), nullif(project, ''), title, body,
                nullif(replace(tags, char(31), ','), '')
            FROM records WHERE kind = 0 AND state = 0 AND hidden = 0
            AND number NOT IN (SELECT id FROM journal_entries) AND number NOT IN (SELECT entry FROM journal_edits))",
        "DROP TABLE outside_edits",

        "PRAGMA legacy_alter_table = ON",
        "ALTER TABLE records RENAME TO records_1",
        R"(CREATE TABLE records(
            id INTEGER PRIMARY KEY, uid BLOB NOT NULL UNIQUE, kind INTEGER NOT NULL, number INTEGER NOT NULL,
            state INTEGER NOT NULL, hidden INTEGER NOT NULL, sort_key INTEGER NOT NULL UNIQUE,
            last_change INTEGER NOT NULL, batch INTEGER, private INTEGER NOT NULL, pinned INTEGER NOT NULL,
            created_at INTEGER NOT NULL, updated_at INTEGER, parent BLOB, name_key TEXT, kind_name TEXT,
            author TEXT NOT NULL, project TEXT NOT NULL, tags TEXT NOT NULL, more TEXT,
            by_agent INTEGER NOT NULL DEFAULT 0, replaced INTEGER NOT NULL DEFAULT 0, title TEXT, body TEXT,
            UNIQUE(kind, number)))",
        // Keys go from 2 bits of kind, 39 of seconds and 22 of arrival to 12 of arrival, in the same order.
        R"(INSERT INTO records(id, uid, kind, number, state, hidden, sort_key, last_change, private, pinned, created_at,
                updated_at, parent, name_key, author, project, tags, by_agent, title, body)
            SELECT id, uid, kind, number, state, hidden, new_key, last_change, private, pinned, created_at, updated_at,
                parent, iif(kind = 1, title, NULL), author, project, tags,
                coalesce((SELECT role IN (2, 4, 5) OR action = 7 FROM revisions v JOIN changes c ON c.id = v.change
                          WHERE v.record = records_1.id AND parents = x'' ORDER BY stamp, c.uid LIMIT 1), 0),
                iif(kind = 0 AND state = 0 AND hidden = 0, NULL, title), iif(kind = 0 AND state = 0 AND hidden = 0, NULL, body)
            FROM (SELECT id, place + max(second - place) OVER (ORDER BY place) AS new_key
                  FROM (SELECT id, sort_key >> 22 << 12 AS second, row_number() OVER (ORDER BY sort_key) AS place FROM records_1)
                  ORDER BY id LIMIT -1)
            CROSS JOIN records_1 USING(id))",
        "DROP TABLE records_1",
        "CREATE INDEX live_by_time ON records(sort_key, hidden) WHERE state = 0",
        "CREATE INDEX pinned_by_time ON records(sort_key) WHERE state = 0 AND pinned = 1",
        "CREATE INDEX replaced_by_time ON records(sort_key) WHERE state = 0 AND replaced = 1",
        "CREATE INDEX trash_by_change ON records(last_change) WHERE state IN (1, 2)",
        "CREATE INDEX memories_by_parent ON records(parent, state) WHERE parent IS NOT NULL",
        "CREATE INDEX memories_by_name ON records(parent, name_key) WHERE parent IS NOT NULL AND state = 0",
    };
    for (const char *statement : Statements)
        sql.execute(statement);
}

void keyMemoryNames(Connection &sql)
{
    QList<std::pair<qint64, QString>> keys;
    for (Rows rows = sql.query("SELECT id, CAST(title AS BLOB) FROM records WHERE kind = 1"); rows.next();) {
        if (const QString key = memoryNameKey(rows.text(1)); key != rows.text(1))
            keys.append({rows.integer(0), key});
    }
    for (const auto &[id, key] : std::as_const(keys))
        sql.execute("UPDATE records SET name_key = ? WHERE id = ?", key, id);
}

} // namespace

void createJournalTriggers(Connection &sql)
{
    static constexpr std::array Statements{
        // A trigger takes on the conflict policy of the statement that fired it, so these never cause a conflict.
        // INSERT OR REPLACE fires no trigger for the row that it deletes, hence the first.
        R"(CREATE TRIGGER IF NOT EXISTS daybook_replacing BEFORE INSERT ON journal_entries
            WHEN EXISTS(SELECT 1 FROM journal_entries WHERE id = new.id) BEGIN
            INSERT INTO journal_edits SELECT id, title, description FROM journal_entries
                WHERE id = new.id AND id NOT IN (SELECT entry FROM journal_edits); END)",
        R"(CREATE TRIGGER IF NOT EXISTS daybook_inserted AFTER INSERT ON journal_entries
            WHEN NOT EXISTS(SELECT 1 FROM records WHERE kind = 0 AND number = new.id AND body IS NULL)
                AND new.id NOT IN (SELECT entry FROM journal_edits) BEGIN
            INSERT INTO journal_edits(entry) VALUES(new.id); END)",
        R"(CREATE TRIGGER IF NOT EXISTS daybook_updating BEFORE UPDATE ON journal_entries BEGIN
            INSERT INTO journal_edits SELECT id, title, description FROM journal_entries
                WHERE id IN (old.id, new.id) AND id NOT IN (SELECT entry FROM journal_edits);
            INSERT INTO journal_edits(entry) SELECT new.id WHERE new.id NOT IN (SELECT entry FROM journal_edits); END)",
        R"(CREATE TRIGGER IF NOT EXISTS daybook_deleting BEFORE DELETE ON journal_entries
            WHEN old.id NOT IN (SELECT entry FROM journal_edits) BEGIN
            INSERT INTO journal_edits VALUES(old.id, old.title, old.description); END)",
    };
    for (const char *statement : Statements)
        sql.execute(statement);
}

void migrateToVersion2(Connection &sql)
{
    static constexpr std::array Statements{
        "ALTER TABLE changes ADD conversation TEXT",
        "CREATE INDEX changes_by_conversation ON changes(conversation) WHERE conversation IS NOT NULL",
        "CREATE TABLE joint_undos(change INTEGER, undo INTEGER, PRIMARY KEY(change, undo)) WITHOUT ROWID",
        "ALTER TABLE changes ADD more TEXT",
        "ALTER TABLE revisions ADD batch INTEGER",
        "ALTER TABLE counts ADD staged_shown INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE counts ADD staged_hidden INTEGER NOT NULL DEFAULT 0",
        R"(CREATE TABLE long_work(
            id INTEGER PRIMARY KEY AUTOINCREMENT, stage INTEGER NOT NULL, first_record INTEGER NOT NULL,
            first_revision INTEGER NOT NULL, first_change INTEGER NOT NULL))",
        R"(CREATE TABLE merges(
            change INTEGER PRIMARY KEY, batch INTEGER NOT NULL, first_revision INTEGER NOT NULL,
            last_revision INTEGER NOT NULL))",
        R"(CREATE TABLE relations(
            record INTEGER NOT NULL, type INTEGER NOT NULL, target BLOB NOT NULL,
            PRIMARY KEY(record, type, target)) WITHOUT ROWID)",
        "CREATE INDEX relations_by_target ON relations(target, type)",
        "CREATE TABLE pending_purges(record INTEGER PRIMARY KEY)",
    };
    for (const char *statement : Statements)
        sql.execute(statement);
    moveTextToJournalTable(sql);
    createJournalTriggers(sql);
    keyMemoryNames(sql);
}

} // namespace daybook::schema
