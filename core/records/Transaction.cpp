#include "core/records/Transaction.h"

#include "core/records/Accesses.h"
#include "core/records/ChangeLog.h"
#include "core/records/Identity.h"
#include "core/records/Purging.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"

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

Instant storedTime(Kind kind, Instant time)
{
    return kind == Kind::Entry ? std::chrono::floor<std::chrono::seconds>(time) : time;
}

} // namespace

Transaction::Transaction(Connection &sql, Caller caller, Action action, Instant now, Host host)
    : m_sql(sql),
      m_caller(std::move(caller)),
      m_change{.time = now, .actor = m_caller.actor, .action = action, .conversation = m_caller.conversation},
      m_host(std::move(host)),
      m_projection(sql, std::move(m_host.listeners))
{
}

Record Transaction::create(Kind kind, Content content, QUuid uid, qint64 number)
{
    Record record;
    record.content() = std::move(content);
    record.uid = uid;
    record.kind = kind;
    record.number = number;
    return create(std::move(record));
}

Record Transaction::create(Record record)
{
    record.createdAt = storedTime(record.kind, record.createdAt);
    if (record.uid.isNull())
        record.uid = record.kind == Kind::Entry ? freeEntryUid(record) : QUuid::createUuid();
    record.lastChange = loggedChange().id;
    record.isByAgent = addsForAgent(m_change);
    m_projection.insert(record);
    changelog::addSoleRevision(m_sql, record, record.lastChange, m_projection.batch());
    return record;
}

Record Transaction::revise(const Record &record, Content content, State state, Fields restated)
{
    Record after = record;
    after.content() = std::move(content);
    after.createdAt = storedTime(after.kind, after.createdAt);
    after.state = state;
    const Fields changed = differingFields(record, after) | restated;
    if (!changed && state == record.state)
        return record;

    // Rules turn this into a suggestion. Whatever gets past them must still not happen.
    if (record.isConfirmed && m_caller.actor.isAutomatic()) {
        throw StorageFailure{
            {ErrorCode::Conflict, tr("That would change a record that the person has confirmed, so "
                                     "nothing was done. The person can do it in the Daybook window.")}};
    }
    // This change's stamp is older than that of the other, so no device would take it for the later one.
    if (isOvertaken(record)) {
        throw StorageFailure{
            {ErrorCode::Conflict, tr("A record was changed meanwhile, so nothing was done. Try again.")}};
    }
    Revision revision = nextRevision(changelog::revisions(m_sql, record), loggedChange());
    revision.state = state;
    Members unknown = revision.patch.values.unknown;
    unknown.insert(Patch::between(record, after).values.unknown);
    revision.patch = {revision.patch.fields | changed, after.content()};
    revision.patch.values.unknown = unknown;
    changelog::addRevision(m_sql, record, revision, m_projection.batch());
    after.lastChange = revision.change.id;
    m_projection.update(record, after);
    return after;
}

void Transaction::purge(const Record &record)
{
    Revision tombstone = nextRevision(changelog::revisions(m_sql, record), loggedChange());
    tombstone.state = State::Purged;
    tombstone.patch = {};
    changelog::addRevision(m_sql, eraseText(*this, record, State::Purged), tombstone, 0);
}

ChangeId Transaction::logBlankChange(const Actor &actor)
{
    return changelog::addChange(m_sql, {.uid = QUuid::createUuid(),
                                        .stamp = changelog::nextStamp(m_sql, now()),
                                        .time = now(),
                                        .device = device(),
                                        .actor = actor,
                                        .action = Action::Merge,
                                        .conversation = m_caller.conversation});
}

void Transaction::pause(const std::function<void()> &meanwhile)
{
    if (m_host.pause)
        m_host.pause(*this, meanwhile);
    else if (meanwhile)
        meanwhile();
}

bool Transaction::isOvertaken(const Record &record) const
{
    return m_pauses > 0 && m_change.id != 0 && record.lastChange > m_change.id;
}

void Transaction::stage(BatchId batch)
{
    m_projection.setBatch(batch);
    m_caller.seesStaged = true;
}

const Change &Transaction::loggedChange()
{
    if (m_change.id == 0) {
        m_change.uid = QUuid::createUuid();
        m_change.stamp = changelog::nextStamp(m_sql, m_change.time);
        m_change.device = device();
        m_change.id = changelog::addChange(m_sql, m_change);
    }
    return m_change;
}

QUuid Transaction::freeEntryUid(const Content &entry)
{
    const QUuid first = entryUid(entry);
    QUuid uid = first;
    while (records::idOf(m_sql, uid))
        uid = entryUid(entry, ++m_twinsSeen[first]);
    return uid;
}

Record eraseText(Transaction &tx, const Record &record, State state)
{
    Connection &sql = tx.sql();
    changelog::eraseRevisions(sql, record.id);
    accesses::forget(sql, record.id);
    purging::noteUnscrubbed(sql);
    if (state != State::Purged) // Its fingerprints stay, to keep an import from bringing the entry back.
        forgetVersions(sql, record.id);

    Record after = record;
    after.content() = {};
    after.state = state;
    tx.projection().update(record, after);
    for (const auto &listener : tx.projection().listeners())
        listener->historyCut(after);
    return after;
}

Record refold(Transaction &tx, const Record &record, const QList<Revision> &sorted)
{
    const Version version = foldRevisions(sorted);
    Record after = record;
    after.content() = version.content;
    after.state = version.state;
    after.lastChange = sorted.isEmpty() ? 0 : sorted.last().change.id;
    if (!sorted.isEmpty())
        after.isByAgent = addsForAgent(sorted.first().change);
    tx.projection().update(record, after);

    // A history that arrives whole may hold names that the record never had here.
    const auto makesPrivate = [](const Revision &revision) { return revision.patch.values.isPrivate; };
    if (after.hasText() && std::ranges::none_of(sorted, makesPrivate)) {
        for (const Revision &revision : sorted) {
            if (revision.patch.fields.testFlag(Field::Title))
                relations::noteFormerName(tx.sql(), after, revision.patch.values.title);
        }
    }
    return after;
}

} // namespace daybook
