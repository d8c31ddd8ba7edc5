#include "core/records/Projection.h"

#include "core/records/Identity.h"
#include "core/records/JournalTable.h"
#include "core/records/RecordTable.h"

namespace daybook {
namespace {

/// From this many records on, a write gets a larger page cache.
constexpr qint64 BulkRecords = 2'000;

} // namespace

void Projection::insert(Record &record)
{
    qint64 &last = lastNumber(record.kind);
    if (record.number == 0)
        record.number = last + 1;
    last = std::max(last, record.number);
    record.key = freeKey(record);
    record.isHidden = shouldHide(record);
    record.id = records::insert(m_sql, record);
    derive(nullptr, record);
}

void Projection::update(const Record &before, Record &after)
{
    const bool staysInPlace = firstKeyAt(after.kind, after.createdAt) == firstKeyAt(before.kind, before.createdAt);
    after.key = staysInPlace ? before.key : freeKey(after);
    after.isHidden = after.state == State::Purged ? before.isHidden : shouldHide(after);
    records::update(m_sql, after);
    derive(&before, after);

    const Fields identifying = Field::CreatedAt | Field::Title | Field::Body;
    if (after.kind == Kind::Entry && after.hasText() && differingFields(before, after).testAnyFlags(identifying))
        rememberVersion(m_sql, after.id, after);
}

void Projection::derive(const Record *before, const Record &after)
{
    if (++m_written == BulkRecords)
        m_sql.growCache();
    if (m_writesJournalTable)
        journaltable::mirror(m_sql, before, after);
    if (before)
        m_counts.add(*before, -1);
    m_counts.add(after, 1);

    const Fields indexed = Field::Title | Field::Body | Field::Tags | Field::Project;
    const bool movesInIndex = !before || before->isLive() != after.isLive() || before->key != after.key
                              || differingFields(*before, after).testAnyFlags(indexed);
    if (m_writesIndex && movesInIndex) {
        if (before)
            m_index.remove(*before);
        m_index.add(after);
    }
    if (before && before->isHidden && !after.isHidden)
        m_sql.execute("INSERT OR REPLACE INTO revealed SELECT ?, max(id) FROM changes", after.id);
    if (after.kind == Kind::Memory && after.isHidden != (before && before->isHidden))
        m_newlyHiddenOrShown.append(after.id);
}

void Projection::finish()
{
    spreadHidden();
    m_counts.flush(m_sql);
    m_index.flush();
    if (const auto last = m_lastNumbers.find(Kind::Entry); last != m_lastNumbers.end())
        journaltable::reserveIds(m_sql, last->second);
}

qint64 &Projection::lastNumber(Kind kind)
{
    const auto [last, isNew] = m_lastNumbers.try_emplace(kind, 0);
    if (isNew) {
        last->second = std::max(m_sql.value("SELECT max(number) FROM records WHERE kind = ?", kind).value_or(0),
                                kind == Kind::Entry ? journaltable::lastId(m_sql) : 0);
    }
    return last->second;
}

SortKey Projection::freeKey(const Record &record)
{
    const SortKey first = firstKeyAt(record.kind, record.createdAt);
    const SortKey next = firstKeyAt(record.kind, timeOfKey(first) + 1s);
    return m_sql.value("SELECT max(sort_key) + 1 FROM records WHERE sort_key >= ? AND sort_key < ?", first, next)
        .value_or(first);
}

bool Projection::shouldHide(const Record &record)
{
    return record.isPrivate
           || (!record.parent.isNull() && m_sql.value("SELECT hidden FROM records WHERE uid = ?", record.parent) == 1);
}

void Projection::spreadHidden()
{
    while (!m_newlyHiddenOrShown.isEmpty()) {
        const Record parent = records::byId(m_sql, m_newlyHiddenOrShown.takeFirst()).value();
        for (const Record &child : records::all(m_sql, "WHERE parent = ? AND state != ? AND hidden != max(private, ?)",
                                                parent.uid, State::Purged, parent.isHidden)) {
            Record after = child;
            update(child, after);
        }
    }
}

} // namespace daybook
