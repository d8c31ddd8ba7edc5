#include "core/search/TermTable.h"

#include "core/base/Strings.h"

namespace daybook {
namespace {

/// From this many rows on, merging once at the end is cheaper than merging on the way.
constexpr qsizetype BulkRows = 5'000;
constexpr int LiftingRounds = 6;

} // namespace

void TermTable::reset()
{
    m_sql.execute("DROP TABLE IF EXISTS " + m_name);
    m_sql.execute("CREATE VIRTUAL TABLE " + m_name
                  + " USING fts5(terms, content='', detail=none, columnsize=0, tokenize='ascii')");
    setOption(u"hashsize"_s, 16 << 20);
    setMerging(true);
    addLevels();
}

void TermTable::add(qint64 row, const QString &terms)
{
    countRow();
    m_sql.execute("INSERT INTO " + m_name + "(rowid, terms) VALUES(?, ?)", row, terms);
}

void TermTable::remove(qint64 row, const QString &terms)
{
    countRow();
    m_sql.execute("INSERT INTO " + m_name + "(" + m_name + ", rowid, terms) VALUES('delete', ?, ?)", row, terms);
}

void TermTable::finish()
{
    if (m_rowsWritten >= BulkRows) {
        liftToNewLevel(); // If all rows are on the first level, this one only gets them to the second.
        liftToNewLevel();
        setMerging(true);
    }
    m_rowsWritten = 0;
}

void TermTable::countRow()
{
    if (++m_rowsWritten == BulkRows)
        setMerging(false);
}

void TermTable::setOption(const QString &option, int value)
{
    m_sql.execute("INSERT INTO " + m_name + "(" + m_name + ", rank) VALUES(?, ?)", option, value);
}

/// Each segment costs every query a seek for each term, so few are left unmerged.
void TermTable::setMerging(bool isOn)
{
    setOption(u"automerge"_s, isOn ? 2 : 0);
    setOption(u"crisismerge"_s, isOn ? 4 : 500);
}

void TermTable::optimize()
{
    m_sql.execute("INSERT INTO " + m_name + "(" + m_name + ") VALUES('optimize')");
}

/// FTS5 merges the segments of one level whatever their sizes, so a large segment on a low level is rewritten, for
/// seconds, by about the twentieth small write. `optimize` moves everything to a new highest level, but only if
/// segments are on two levels: a row that comes and goes sees to that.
void TermTable::liftToNewLevel()
{
    add(-1, u"x"_s);
    remove(-1, u"x"_s);
    optimize();
}

/// Gives an empty table so many levels that a million small writes do not climb to the highest. It takes a row of
/// several pages to lift, since FTS5 moves a segment back down to join one of its own size.
void TermTable::addLevels()
{
    QString weight;
    for (int term = 0; term < 3'000; ++term)
        weight += QString::number(term) + u' ';
    add(0, weight);
    for (int round = 0; round < LiftingRounds; ++round)
        liftToNewLevel();
    remove(0, weight);
    optimize();
}

} // namespace daybook
