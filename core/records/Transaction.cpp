#include "core/records/Transaction.h"

#include "core/records/ChangeLog.h"
#include "core/records/Identity.h"
#include "core/storage/LocalValues.h"

namespace daybook {
namespace {

/// The revision that `change` adds on top of a record's history. A change has one revision of a record, so if it has
/// written the record before, this one takes that one's place.
Revision nextRevision(const QList<Revision> &history, const Change &change)
{
    const auto own = std::ranges::find(history, change.id, [](const Revision &revision) { return revision.change.id; });
    if (own != history.end())
        return *own;
    Revision revision{.change = change};
    for (const Revision *head : headRevisions(history))
        revision.parents.append(head->change.uid);
    return revision;
}

Content inWholeSeconds(Kind kind, Content content)
{
    if (kind == Kind::Entry)
        content.createdAt = std::chrono::floor<std::chrono::seconds>(content.createdAt);
    return content;
}

} // namespace

Transaction::Transaction(Connection &sql, Caller caller, Action action, Instant now, std::function<QUuid()> device)
    : m_sql(sql),
      m_caller(std::move(caller)),
      m_change{.time = now, .actor = m_caller.actor, .action = action},
      m_device(std::move(device)),
      m_projection(sql)
{
}

Record Transaction::create(Kind kind, Content content, QUuid uid, qint64 number)
{
    Record record;
    record.content() = inWholeSeconds(kind, std::move(content));
    record.uid = !uid.isNull() ? uid : kind == Kind::Entry ? freeEntryUid(record) : QUuid::createUuid();
    record.kind = kind;
    record.number = number;
    record.lastChange = loggedChange().id;
    m_projection.insert(record);
    changelog::addSoleRevision(m_sql, record, record.lastChange);
    return record;
}

Record Transaction::revise(const Record &record, Content content, State state, Fields restated)
{
    Record after = record;
    after.content() = inWholeSeconds(record.kind, std::move(content));
    after.state = state;
    const Fields changed = differingFields(record, after) | restated;
    if (!changed && state == record.state)
        return record;

    Revision revision = nextRevision(changelog::revisions(m_sql, record), loggedChange());
    revision.state = state;
    revision.patch = {revision.patch.fields | changed, after.content()};
    changelog::addRevision(m_sql, record, revision);
    after.lastChange = revision.change.id;
    m_projection.update(record, after);
    return after;
}

void Transaction::purge(const Record &record)
{
    Revision tombstone = nextRevision(changelog::revisions(m_sql, record), loggedChange());
    tombstone.state = State::Purged;
    tombstone.patch = {};
    changelog::addRevision(m_sql, eraseText(*this, record, State::Purged), tombstone);
}

void Transaction::discard()
{
    m_isDiscarded = true;
    m_projection.leaveIndexAlone();
}

const Change &Transaction::loggedChange()
{
    if (m_change.id == 0) {
        m_change.uid = QUuid::createUuid();
        m_change.stamp = changelog::nextStamp(m_sql, m_change.time);
        m_change.device = m_device();
        m_change.id = changelog::addChange(m_sql, m_change);
    }
    return m_change;
}

QUuid Transaction::freeEntryUid(const Content &entry)
{
    const auto isTaken = [this](const QUuid &uid) { return m_sql.value("SELECT 1 FROM records WHERE uid = ?", uid); };
    const QUuid first = entryUid(entry);
    QUuid uid = first;
    while (isTaken(uid))
        uid = entryUid(entry, ++m_twinsSeen[first]);
    return uid;
}

Record eraseText(Transaction &tx, const Record &record, State state)
{
    Connection &sql = tx.sql();
    changelog::eraseRevisions(sql, record.id);
    sql.execute("DELETE FROM accesses WHERE record = ?", record.id);
    sql.execute("DELETE FROM conflicts WHERE record = ? OR loser_record = ?", record.id, record.id);
    if (state == State::Purged) // Its fingerprints stay, to keep an import from bringing the entry back.
        local::setValue(sql, UnscrubbedValue, {});
    else
        sql.execute("DELETE FROM earlier_versions WHERE record = ?", record.id);
    Record after = record;
    after.content() = {};
    after.state = state;
    tx.projection().update(record, after);
    return after;
}

} // namespace daybook
