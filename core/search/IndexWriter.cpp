#include "core/search/IndexWriter.h"

#include "core/records/RecordTable.h"
#include "core/search/TermTable.h"
#include "core/search/Terms.h"
#include "core/search/Vocabulary.h"

#include <QSet>

namespace daybook {
namespace {

/// Raise it whenever Terms, Folding or English would split or stem any text differently.
constexpr qint64 IndexVersion = 1;
constexpr qsizetype RowsReadAtOnce = 64;
constexpr qsizetype MostWordsHeld = 300'000;

bool isIndexed(const Record &record)
{
    return record.isLive() && record.kind != Kind::Project;
}

/// Collects distinct words. It remembers them by a 64-bit hash, which halves the cache misses of a large import.
class WordCollector
{
public:
    void add(QStringView word)
    {
        const qsizetype known = m_hashes.size();
        m_hashes.insert(std::hash<std::u16string_view>()({word.utf16(), size_t(word.size())}));
        if (m_hashes.size() > known)
            m_words.append(word.toString());
    }
    qsizetype size() const { return m_words.size(); }
    QStringList take()
    {
        m_hashes.clear();
        m_words.sort();
        return std::exchange(m_words, {});
    }

private:
    QSet<size_t> m_hashes;
    QStringList m_words;
};

/// The record's terms with spaces between them. Adds its words to `words`, if given.
QString indexRow(const Content &content, WordCollector *words)
{
    QString row = projectTerm(content.project);
    row.reserve(content.title.size() + content.body.size() + 128);
    for (const QString &tag : content.tags)
        row += u' ' + tagTerm(tag);
    forEachTermOf(content, [&](const Term &term) {
        row.append(u' ').append(term.text);
        if (words && term.isInVocabulary())
            words->add(term.text);
    });
    return row;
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
    termtable::change(m_sql, "search_index", std::ssize(m_additions) + std::ssize(m_removals), [this] {
        for (const auto &[key, row] : std::exchange(m_removals, {}))
            m_sql.execute("INSERT INTO search_index(search_index, rowid, terms) VALUES('delete', ?, ?)", key, row);

        const QList<SortKey> keys(m_additions.cbegin(), m_additions.cend());
        m_additions.clear();
        WordCollector words;
        for (qsizetype first = 0; first < keys.size(); first += RowsReadAtOnce) {
            for (const Record &record : records::byKeys(m_sql, keys.mid(first, RowsReadAtOnce)))
                m_sql.execute("INSERT INTO search_index(rowid, terms) VALUES(?, ?)", record.key,
                              indexRow(record, &words));
            if (words.size() >= MostWordsHeld)
                vocabulary::add(m_sql, words.take());
        }
        vocabulary::add(m_sql, words.take());
    });
}

void IndexWriter::rebuild(Connection &sql)
{
    termtable::reset(sql, "search_index");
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
