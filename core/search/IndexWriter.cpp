#include "core/search/IndexWriter.h"

#include "core/records/RecordTable.h"
#include "core/search/Terms.h"
#include "core/search/Vocabulary.h"

#include <QSet>

namespace daybook {
namespace {

/// Raise it whenever Terms, Folding or English would split or stem any text differently.
constexpr qint64 IndexVersion = 1;
/// From this many rows on, merging once at the end is cheaper than merging on the way.
constexpr size_t BulkRows = 5'000;
constexpr qsizetype MostWordsHeld = 300'000;

bool isIndexed(const Record &record)
{
    return record.isLive() && record.kind != Kind::Project;
}

/// The record's terms with spaces between them. Adds its words to `words`, if given.
QString indexRow(const Content &content, QSet<QString> *words)
{
    QString row = projectTerm(content.project);
    row.reserve(content.title.size() + content.body.size() + 128);
    for (const QString &tag : content.tags)
        row += u' ' + tagTerm(tag);
    QString probe;
    forEachTermOf(content, [&](const Term &term) {
        row.append(u' ').append(term.text);
        if (words && term.isInVocabulary() && !words->contains(probe.setRawData(term.text.data(), term.text.size())))
            words->insert(term.text.toString());
    });
    return row;
}

void setIndexOption(Connection &sql, const QString &name, int value)
{
    sql.execute("INSERT INTO search_index(search_index, rank) VALUES(?, ?)", name, value);
}

/// Each segment costs every query a seek for each term, so few are left unmerged.
void setMerging(Connection &sql, bool isOn)
{
    setIndexOption(sql, u"automerge"_s, isOn ? 2 : 0);
    setIndexOption(sql, u"crisismerge"_s, isOn ? 4 : 500);
}

} // namespace

void IndexWriter::add(const Record &record)
{
    if (isIndexed(record))
        m_additions.insert(record.key);
}

void IndexWriter::remove(const Record &record)
{
    if (isIndexed(record) && m_additions.erase(record.key) == 0)
        m_removals.emplace(record.key, indexRow(record, nullptr));
}

void IndexWriter::flush()
{
    const bool isBulk = m_additions.size() + m_removals.size() >= BulkRows;
    if (isBulk)
        setMerging(m_sql, false);

    for (const auto &[key, row] : std::exchange(m_removals, {}))
        m_sql.execute("INSERT INTO search_index(search_index, rowid, terms) VALUES('delete', ?, ?)", key, row);

    QSet<QString> words;
    const auto saveWords = [&] {
        QStringList sorted = std::exchange(words, {}).values();
        sorted.sort();
        vocabulary::add(m_sql, sorted);
    };
    for (const SortKey key : std::exchange(m_additions, {})) {
        m_sql.execute("INSERT INTO search_index(rowid, terms) VALUES(?, ?)", key,
                      indexRow(records::byKey(m_sql, key).value(), &words));
        if (words.size() >= MostWordsHeld)
            saveWords();
    }
    saveWords();

    if (isBulk) {
        m_sql.execute("INSERT INTO search_index(search_index) VALUES('optimize')");
        m_sql.execute("INSERT INTO word_trigrams(word_trigrams) VALUES('optimize')");
        setMerging(m_sql, true);
    }
}

void IndexWriter::rebuild(Connection &sql)
{
    sql.execute("DROP TABLE IF EXISTS search_index");
    sql.execute(
        "CREATE VIRTUAL TABLE search_index USING fts5(terms, content='', detail=none, columnsize=0, tokenize='ascii')");
    setIndexOption(sql, u"hashsize"_s, 16 << 20);
    setMerging(sql, true);
    vocabulary::reset(sql);
    sql.execute("DROP TABLE IF EXISTS search_version");
    sql.execute("CREATE TABLE search_version(version INTEGER NOT NULL)");
    sql.execute("INSERT INTO search_version VALUES(?)", IndexVersion);

    IndexWriter writer(sql);
    for (const SortKey key :
         sql.column("SELECT sort_key FROM records WHERE state = 0 AND sort_key <= ?", keysOf(Kind::Note).last))
        writer.m_additions.insert(key);
    writer.flush();
}

bool IndexWriter::isCurrent(Connection &sql)
{
    return sql.hasTable(u"search_version"_s) && sql.value("SELECT version FROM search_version") == IndexVersion;
}

} // namespace daybook
