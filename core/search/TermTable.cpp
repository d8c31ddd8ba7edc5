#include "core/search/TermTable.h"

namespace daybook::termtable {
namespace {

/// From this many rows on, merging once at the end is cheaper than merging on the way.
constexpr qsizetype BulkRows = 5'000;
constexpr int LiftingRounds = 6;

void setOption(Connection &sql, const std::string &table, const QString &name, int value)
{
    sql.execute("INSERT INTO " + table + "(" + table + ", rank) VALUES(?, ?)", name, value);
}

/// Each segment costs every query a seek for each term, so few are left unmerged.
void setMerging(Connection &sql, const std::string &table, bool isOn)
{
    setOption(sql, table, u"automerge"_s, isOn ? 2 : 0);
    setOption(sql, table, u"crisismerge"_s, isOn ? 4 : 500);
}

void optimize(Connection &sql, const std::string &table)
{
    sql.execute("INSERT INTO " + table + "(" + table + ") VALUES('optimize')");
}

void addRow(Connection &sql, const std::string &table, qint64 row, const QString &terms)
{
    sql.execute("INSERT INTO " + table + "(rowid, terms) VALUES(?, ?)", row, terms);
}

void removeRow(Connection &sql, const std::string &table, qint64 row, const QString &terms)
{
    sql.execute("INSERT INTO " + table + "(" + table + ", rowid, terms) VALUES('delete', ?, ?)", row, terms);
}

/// FTS5 merges the segments of one level whatever their sizes, so a large segment on a low level is rewritten, for
/// seconds, by about the twentieth small write. `optimize` moves everything to a new highest level, but only if
/// segments are on two levels: a row that comes and goes sees to that.
void liftToNewLevel(Connection &sql, const std::string &table)
{
    addRow(sql, table, -1, u"x"_s);
    removeRow(sql, table, -1, u"x"_s);
    optimize(sql, table);
}

/// Gives an empty table so many levels that a million small writes do not climb to the highest. It takes a row of
/// several pages to lift, since FTS5 moves a segment back down to join one of its own size.
void addLevels(Connection &sql, const std::string &table)
{
    QString weight;
    for (int term = 0; term < 3'000; ++term)
        weight += QString::number(term) + u' ';
    addRow(sql, table, 0, weight);
    for (int round = 0; round < LiftingRounds; ++round)
        liftToNewLevel(sql, table);
    removeRow(sql, table, 0, weight);
    optimize(sql, table);
}

} // namespace

void reset(Connection &sql, const std::string &table)
{
    sql.execute("DROP TABLE IF EXISTS " + table);
    sql.execute("CREATE VIRTUAL TABLE " + table
                + " USING fts5(terms, content='', detail=none, columnsize=0, tokenize='ascii')");
    setOption(sql, table, u"hashsize"_s, 16 << 20);
    setMerging(sql, table, true);
    addLevels(sql, table);
}

void change(Connection &sql, const std::string &table, qsizetype rows, const std::function<void()> &write)
{
    if (rows < BulkRows) {
        write();
        return;
    }
    setMerging(sql, table, false);
    write();
    liftToNewLevel(sql, table); // If all rows are on the first level, this one only gets them to the second.
    liftToNewLevel(sql, table);
    setMerging(sql, table, true);
}

} // namespace daybook::termtable
