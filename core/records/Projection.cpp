#include "core/records/Projection.h"

#include "core/records/ChangeLog.h"
#include "core/records/Identity.h"
#include "core/records/JournalTable.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"

namespace daybook {
namespace {

/// From this many records on, a write gets a larger page cache.
constexpr qint64 BulkRecords = 2'000;

} // namespace

void Projection::insert(Record &record)
{
    qint64 &last = highest(record.kind).number;
    if (record.number == 0)
        record.number = last + 1;
    last = std::max(last, record.number);
    record.key = freeKey(record);
    record.isHidden = shouldHide(record);
    record.isStaged = m_batch != 0;
    record.id = records::insert(m_sql, record, m_batch);
    if (m_firstArrival == 0)
        m_firstArrival = record.id;
    if (record.kind == Kind::Entry && !records::isMirrored(record))
        m_unreservedNumber = std::max(m_unreservedNumber, record.number);
    derive(nullptr, &record);
}

void Projection::update(const Record &before, Record &after)
{
    const bool staysInPlace = firstKeyAt(after.kind, after.createdAt) == firstKeyAt(before.kind, before.createdAt);
    after.key = staysInPlace ? before.key : freeKey(after);
    after.isHidden = after.state == State::Purged ? before.isHidden : shouldHide(after);
    records::update(m_sql, after);
    derive(&before, &after);

    const Fields identifying = Field::CreatedAt | Field::Title | Field::Body;
    if (after.kind == Kind::Entry && after.hasText() && differingFields(before, after).testAnyFlags(identifying))
        rememberVersion(m_sql, after.id, after);
    if (before.isHidden && !after.isHidden)
        changelog::noteRevealed(m_sql, after.id);
}

void Projection::remove(const Record &record)
{
    records::remove(m_sql, record.id);
    derive(&record, nullptr);
}

void Projection::derive(const Record *before, const Record *after)
{
    if (++m_written == BulkRecords)
        m_sql.growCache();
    if (m_writesJournalTable)
        journaltable::mirror(m_sql, before, after);
    relations::update(m_sql, before, after);
    if (before)
        m_counts.add(*before, -1);
    if (after)
        m_counts.add(*after, 1);
    for (const auto &listener : m_listeners)
        listener->recordWritten(before, after);
    if (after && after->isHidden != (before && before->isHidden))
        m_newlyHiddenOrShown.append(after->id);
}

void Projection::flush()
{
    spreadHidden();
    m_counts.flush(m_sql);
    if (m_firstArrival != 0)
        relations::noteArrivals(m_sql, std::exchange(m_firstArrival, 0));
    for (const auto &listener : m_listeners)
        listener->flush();
    if (m_unreservedNumber != 0)
        journaltable::reserveIds(m_sql, std::exchange(m_unreservedNumber, 0));
    m_highest.clear();
}

Projection::Highest &Projection::highest(Kind kind)
{
    const auto [found, isNew] = m_highest.try_emplace(kind);
    if (isNew) {
        const SortKey first = keysOf(kind).first;
        found->second = {
            std::max(records::lastNumber(m_sql, kind), kind == Kind::Entry ? journaltable::lastId(m_sql) : 0),
            records::lastKey(m_sql, {first, keysOf(Kind(int(kind) + 1)).first - 1}).value_or(first - 1)};
    }
    return found->second;
}

SortKey Projection::freeKey(const Record &record)
{
    SortKey &last = highest(record.kind).key;
    const SortKey wanted = firstKeyAt(record.kind, record.createdAt);
    if (wanted >= secondOfKey(last).first)
        return last = std::max(wanted, last + 1);

    if (wanted < m_fullSeconds.first || wanted > m_fullSeconds.last)
        m_fullSeconds = {wanted, wanted - 1};
    for (;;) {
        const KeyRange second = secondOfKey(m_fullSeconds.last + 1);
        if (const SortKey key = records::lastKey(m_sql, second).value_or(second.first - 1) + 1; key <= second.last) {
            last = std::max(last, key);
            return key;
        }
        m_fullSeconds.last = second.last;
    }
}

bool Projection::shouldHide(const Record &record)
{
    return record.isPrivate || (!record.parent.isNull() && records::isHidden(m_sql, record.parent));
}

void Projection::spreadHidden()
{
    while (!m_newlyHiddenOrShown.isEmpty()) {
        const std::optional<Record> parent = records::byId(m_sql, m_newlyHiddenOrShown.takeFirst());
        if (!parent)
            continue;
        QList<Record> below = records::all(m_sql, "WHERE parent = ? AND state != ? AND hidden != max(private, ?)",
                                           parent->uid, State::Purged, parent->isHidden);
        for (const RecordId id : relations::sourceIds(m_sql, relations::Type::Concerns, parent->uid))
            below.append(records::byId(m_sql, id).value());
        for (const Record &child : std::as_const(below)) {
            Record after = child;
            update(child, after);
        }
    }
}

} // namespace daybook
