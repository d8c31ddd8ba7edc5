#include "core/search/IndexWriter.h"

#include "core/records/LinkText.h"
#include "core/search/Marks.h"
#include "core/search/Terms.h"

namespace daybook {
namespace {

constexpr qsizetype MostCharactersHeld = 500'000;

bool isIndexed(const Record &record)
{
    return record.isLive() && isWritten(record.kind);
}

/// The record's terms, with spaces between them.
QString rowOf(const Record &record, VocabularyWriter *vocabulary)
{
    QString row = projectTerm(record.project);
    row.reserve(record.title.size() + record.body.size() + 128);
    for (const QString &tag : record.tags)
        row += u' ' + tagTerm(tag);
    for (const QString &mark : marks::of(record))
        row += u' ' + markTerm(mark);
    for (const QString &name : linktext::namesOf(record))
        row += u' ' + nameTerm(name);
    forEachTermOf(record, [&](const Term &term) {
        row.append(u' ').append(term.text);
        if (vocabulary && term.isInVocabulary())
            vocabulary->note(term.text);
    });
    return row;
}

} // namespace

void IndexWriter::reset()
{
    m_table.reset();
    m_vocabulary.reset();
}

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
    storeSplit();
    store(split(std::exchange(m_additions, {})));
    m_vocabulary.flush();
    m_charactersHeld = 0;
}

void IndexWriter::tidy(const Pause &pause, bool isResumed)
{
    m_table.tidy(pause, isResumed);
    m_vocabulary.tidy(pause, isResumed);
}

void IndexWriter::hold(Batch &batch, const Record &record)
{
    constexpr qsizetype Overhead = 256;
    batch.insert_or_assign(record.key, record);
    m_charactersHeld += record.title.size() + record.body.size() + Overhead;
    if (m_charactersHeld < MostCharactersHeld)
        return;
    storeSplit();
    m_splitting =
        std::async(std::launch::async, [this, additions = std::exchange(m_additions, {})] { return split(additions); });
    m_charactersHeld = 0;
}

IndexWriter::Rows IndexWriter::split(const Batch &batch)
{
    Rows rows;
    for (const auto &[key, record] : batch)
        rows.emplace_back(key, rowOf(record, &m_vocabulary));
    return rows;
}

void IndexWriter::store(const Rows &rows)
{
    for (const auto &[key, row] : rows)
        m_table.add(key, row);
}

/// Removals come after the batch that is being split, which may hold their rows, and before any later additions.
void IndexWriter::storeSplit()
{
    if (m_splitting.valid()) {
        store(m_splitting.get());
        m_vocabulary.flush();
    }
    for (const auto &[key, record] : std::exchange(m_removals, {}))
        m_table.remove(key, rowOf(record, nullptr));
}

} // namespace daybook
