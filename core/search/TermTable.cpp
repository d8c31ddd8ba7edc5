#include "core/search/TermTable.h"

#include "core/base/Strings.h"

namespace daybook {
namespace {

/// From this many rows on, merging once at the end is cheaper than merging on the way.
constexpr qsizetype BulkRows = 5'000;
constexpr int LiftingRounds = 6;
constexpr int PagesMergedAtOnce = 128;
/// How many segments of one level FTS5 starts to merge.
constexpr int UsualMergeCount = 2;
constexpr int BulkMergeCount = 64;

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

void TermTable::tidy(const Pause &pause, bool isResumed)
{
    const bool isBulk =
        std::exchange(m_rowsWritten, 0) >= BulkRows
        || (isResumed && m_sql.value("SELECT v FROM " + m_name + "_config WHERE k = 'automerge'") != UsualMergeCount);
    if (!isBulk)
        return;
    liftToNewLevel(pause); // If all rows are on the first level, this one only gets them to the second.
    liftToNewLevel(pause);
    m_rowsWritten = 0;
    setMerging(true);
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
    setOption(u"automerge"_s, isOn ? UsualMergeCount : BulkMergeCount);
    setOption(u"crisismerge"_s, isOn ? 4 : 500);
}

/// What `optimize` does, a few pages at a time.
void TermTable::mergeAll(const Pause &pause)
{
    // A savepoint makes FTS5 write the rows that it holds in memory.
    m_sql.execute("SAVEPOINT terms");
    m_sql.execute("RELEASE terms");
    const auto changes = [this] { return m_sql.value("SELECT total_changes()").value_or(0); };
    // A negative count begins a merge of everything, and a step that does nothing counts as one change.
    for (int pages = -PagesMergedAtOnce;; pages = PagesMergedAtOnce) {
        const qint64 before = changes();
        setOption(u"merge"_s, pages);
        if (changes() - before < 2)
            return;
        pause();
    }
}

/// FTS5 merges the segments of one level whatever their sizes, so a large segment on a low level is rewritten, for
/// seconds, by about the twentieth small write. `optimize` moves everything to a new highest level, but only if
/// segments are on two levels: a row that comes and goes sees to that.
void TermTable::liftToNewLevel(const Pause &pause)
{
    add(-1, u"x"_s);
    remove(-1, u"x"_s);
    mergeAll(pause);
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
        liftToNewLevel([] {});
    remove(0, weight);
    mergeAll([] {});
}

} // namespace daybook
