#include "core/search/IndexListener.h"

#include "core/records/RecordTable.h"
#include "core/records/Transaction.h"
#include "core/search/IndexQuery.h"
#include "core/search/Marks.h"
#include "core/search/Terms.h"

namespace daybook {
namespace {

/// Raise it whenever Terms, Marks, Folding, Names or English would split or stem any text differently, and with
/// vocabulary::WordsInBlock.
constexpr qint64 SplittingVersion = 3;
constexpr Fields IndexedFields = SearchedFields | marks::MarkedFields | Field::Project;
constexpr qint64 IndexVersion = SplittingVersion << 32 | IndexedFields.toInt();
constexpr std::array IndexTables{"search_index", "words", "word_trigrams"};
constexpr qint64 RecordsReadAtOnce = 200;
constexpr int FilledPercent = 80;

qint64 countIndexed(Connection &sql)
{
    const Caller all = Caller::window();
    return counts::ofKind(sql, all, Kind::Entry) + counts::ofKind(sql, all, Kind::Memory)
           + counts::ofKind(sql, all, Kind::Note);
}

} // namespace

void IndexListener::recordWritten(const Record *before, const Record *after)
{
    if (before && after && before->isLive() == after->isLive() && before->key == after->key
        && before->isByAgent == after->isByAgent && !differingFields(*before, *after).testAnyFlags(IndexedFields))
        return;
    if (before) {
        m_index.remove(*before);
        if (isInNext(*before))
            m_next.remove(*before);
    }
    if (after) {
        m_index.add(*after);
        if (isInNext(*after))
            m_next.add(*after);
    }
}

void IndexListener::flush()
{
    m_index.flush();
    m_next.flush();
    m_rebuiltThrough.reset();
}

void IndexListener::tidy(Transaction &tx, bool isResumed)
{
    if (isResumed)
        dropNext();
    m_index.tidy([&tx] { tx.pause(); }, isResumed);
}

bool IndexListener::isReady()
{
    return m_sql.hasTable(u"search_state"_s) && m_sql.value("SELECT version FROM search_state") == IndexVersion;
}

void IndexListener::prepare(bool isOutdated)
{
    if (!isOutdated && isReady())
        return;
    m_index.reset();
    m_sql.execute("DROP TABLE IF EXISTS search_state");
    m_sql.execute("CREATE TABLE search_state(version INTEGER NOT NULL, rebuilt_through INTEGER)");
    m_sql.execute("INSERT INTO search_state(version) VALUES(?)", records::lastId(m_sql) == 0 ? IndexVersion : 0);
}

void IndexListener::catchUp(Transaction &tx)
{
    if (!isReady())
        rebuild(tx);
}

void IndexListener::rebuild(Transaction &tx)
{
    const Task filling = tx.task().part(0, FilledPercent);
    ProgressMeter meter(filling);
    const qint64 total = countIndexed(m_sql);
    m_sql.growCache();
    m_next.reset();
    qint64 done = 0;
    for (QList<Record> some = records::liveAfter(m_sql, -1, RecordsReadAtOnce); !some.isEmpty();
         some = records::liveAfter(m_sql, some.last().key, RecordsReadAtOnce)) {
        for (const Record &record : std::as_const(some))
            m_next.add(record);
        setRebuiltThrough(some.last().key);
        meter.reach(done += some.size(), total);
        tx.pause();
    }
    setRebuiltThrough(std::numeric_limits<SortKey>::max());
    flush();
    m_next.tidy([&tx] { tx.pause(); }, false);

    for (const std::string table : IndexTables) {
        m_sql.execute("DROP TABLE IF EXISTS " + table);
        m_sql.renameTable(NextPrefix + table, table);
    }
    m_sql.execute("UPDATE search_state SET version = ?", IndexVersion);
    setRebuiltThrough(std::nullopt);
}

bool IndexListener::isInNext(const Record &record)
{
    if (!m_rebuiltThrough)
        m_rebuiltThrough = m_sql.value("SELECT rebuilt_through FROM search_state").value_or(-1);
    return record.key <= *m_rebuiltThrough;
}

void IndexListener::setRebuiltThrough(std::optional<SortKey> key)
{
    m_sql.execute("UPDATE search_state SET rebuilt_through = ?", key);
    m_rebuiltThrough.reset();
}

void IndexListener::dropNext()
{
    for (const std::string table : IndexTables)
        m_sql.execute("DROP TABLE IF EXISTS " + (NextPrefix + table));
    setRebuiltThrough(std::nullopt);
}

bool indexCoversRecords(Connection &sql)
{
    // Each row of the index has one term for its project, so those terms lead to all of them.
    const QHash<QString, QList<SortKey>> keys = records::liveKeysByProject(sql);
    for (auto project = keys.cbegin(); project != keys.cend(); ++project) {
        const QList<SortKey> found =
            IndexQuery::term(projectTerm(project.key())).keys(sql, {0, keysOf(Kind::Note).last}, -1);
        if (!std::equal(found.crbegin(), found.crend(), project->cbegin(), project->cend()))
            return false;
    }
    return true;
}

} // namespace daybook
