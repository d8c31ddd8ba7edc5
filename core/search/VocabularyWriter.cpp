#include "core/search/VocabularyWriter.h"

#include "core/search/English.h"
#include "core/search/Vocabulary.h"

namespace daybook {
namespace {

constexpr qsizetype MostHashesHeld = 1'000'000;

} // namespace

void VocabularyWriter::reset()
{
    m_sql.execute("DROP TABLE IF EXISTS " + m_words);
    m_sql.execute("CREATE TABLE " + m_words
                  + "(id INTEGER PRIMARY KEY, word TEXT NOT NULL UNIQUE, stem TEXT NOT NULL, UNIQUE(stem, word))");
    m_trigrams.reset();
}

void VocabularyWriter::note(QStringView word)
{
    const qsizetype known = m_hashes.size();
    m_hashes.insert(std::hash<std::u16string_view>()({word.utf16(), size_t(word.size())}));
    if (m_hashes.size() > known)
        m_noted.append(word.toString());
}

void VocabularyWriter::flush()
{
    if (m_noted.isEmpty())
        return;
    if (m_hashes.size() > MostHashesHeld)
        m_hashes.clear();
    m_noted.sort();
    // A word holds nothing that JSON would escape.
    const QString list = u"[\""_s + std::exchange(m_noted, {}).join(u"\",\"") + u"\"]"_s;
    const std::string insert = "INSERT INTO " + m_words + "(word, stem) VALUES(?, ?)";
    const QStringList added = m_sql.column<QString>(
        "SELECT value FROM json_each(?) WHERE NOT EXISTS(SELECT 1 FROM " + m_words + " WHERE word = value)", list);
    qint64 last = 0;
    for (const QString &word : added)
        last = m_sql.insert(insert, word, english::stem(word));

    const auto inWholeBlocks = [](qint64 count) { return count - count % vocabulary::WordsInBlock; };
    const qint64 indexed = inWholeBlocks(last - added.size());
    if (indexed == inWholeBlocks(last))
        return;
    qint64 id = indexed;
    for (const QString &word : m_sql.column<QString>(
             "SELECT word FROM " + m_words + " WHERE id > ? AND id <= ? ORDER BY id", indexed, inWholeBlocks(last)))
        m_trigrams.add(++id, vocabulary::trigramRow(word));
}

} // namespace daybook
