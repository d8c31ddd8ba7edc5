#include "core/search/IndexWriter.h"

#include "core/records/RecordTable.h"
#include "core/search/Terms.h"
#include "core/search/Vocabulary.h"

#include <future>

namespace daybook {
namespace {

/// Raise it whenever Terms, Folding or English would split or stem any text differently.
constexpr qint64 IndexVersion = 1;
constexpr qsizetype MostCharactersHeld = 4'000'000;
constexpr qsizetype MostWordsHeld = 300'000;
constexpr size_t RowsSplitAtOnce = 250;

bool isIndexed(const Record &record)
{
    return record.isLive() && record.kind != Kind::Project;
}

} // namespace

void IndexWriter::add(const Record &record)
{
    if (isIndexed(record))
        hold(m_additions, record);
}

void IndexWriter::remove(const Record &record)
{
    if (isIndexed(record) && m_additions.erase(record.key) == 0)
        hold(m_removals, record);
}

void IndexWriter::flush()
{
    writeRows();
    m_table.finish();
    writeWords();
}

void IndexWriter::hold(Batch &batch, const Record &record)
{
    constexpr qsizetype Overhead = 256;
    batch.insert_or_assign(record.key, record.content());
    m_charactersHeld += record.title.size() + record.body.size() + Overhead;
    if (m_charactersHeld >= MostCharactersHeld)
        writeRows();
    if (m_words.size() >= MostWordsHeld)
        writeWords();
}

/// The record's terms, with spaces between them.
QString IndexWriter::rowOf(const Content &content, Words words)
{
    QString row = projectTerm(content.project);
    row.reserve(content.title.size() + content.body.size() + 128);
    for (const QString &tag : content.tags)
        row += u' ' + tagTerm(tag);
    forEachTermOf(content, [&](const Term &term) {
        row.append(u' ').append(term.text);
        if (words == Words::Note && term.isInVocabulary())
            noteWord(term.text);
    });
    return row;
}

void IndexWriter::noteWord(QStringView word)
{
    const qsizetype known = m_wordHashes.size();
    m_wordHashes.insert(std::hash<std::u16string_view>()({word.utf16(), size_t(word.size())}));
    if (m_wordHashes.size() > known)
        m_words.append(word.toString());
}

void IndexWriter::writeRows()
{
    for (const auto &[key, content] : std::exchange(m_removals, {}))
        m_table.remove(key, rowOf(content, Words::Ignore));

    // Splitting rows takes about as long as storing them, so another thread splits the next ones meanwhile. It alone
    // touches `unsplit` and the words until its future has ended.
    const Batch additions = std::exchange(m_additions, {});
    auto unsplit = additions.begin();
    const auto splitSome = [&] {
        std::vector<std::pair<SortKey, QString>> rows;
        for (; unsplit != additions.end() && rows.size() < RowsSplitAtOnce; ++unsplit)
            rows.emplace_back(unsplit->first, rowOf(unsplit->second, Words::Note));
        return rows;
    };
    for (auto rows = splitSome(); !rows.empty();) {
        auto next = std::async(unsplit == additions.end() ? std::launch::deferred : std::launch::async, splitSome);
        for (const auto &[key, row] : rows)
            m_table.add(key, row);
        rows = next.get();
    }
    m_charactersHeld = 0;
}

void IndexWriter::writeWords()
{
    if (m_words.isEmpty())
        return;
    m_wordHashes.clear();
    m_words.sort();
    vocabulary::add(m_sql, std::exchange(m_words, {}));
}

void IndexWriter::rebuild(Connection &sql)
{
    IndexWriter writer(sql);
    writer.m_table.reset();
    vocabulary::reset(sql);
    sql.execute("DROP TABLE IF EXISTS search_version");
    sql.execute("CREATE TABLE search_version(version INTEGER NOT NULL)");
    sql.execute("INSERT INTO search_version VALUES(?)", IndexVersion);

    for (Rows rows = sql.query(records::select("WHERE state = 0 ORDER BY sort_key")); rows.next();)
        writer.add(records::read(rows));
    writer.flush();
}

bool IndexWriter::isCurrent(Connection &sql)
{
    return sql.hasTable(u"search_version"_s) && sql.value("SELECT version FROM search_version") == IndexVersion;
}

} // namespace daybook
