#include "core/merge/Receiver.h"

#include "core/merge/ConflictFlags.h"
#include "core/records/ChangeLog.h"
#include "core/records/Identity.h"
#include "core/records/RecordTable.h"

namespace daybook::merge {
namespace {

bool isTombstone(const Revision &revision)
{
    return revision.state == State::Purged;
}

QList<Revision> missingFrom(const QList<Revision> &log, const QList<Revision> &offered)
{
    QSet<QUuid> known;
    for (const Revision &revision : log)
        known.insert(revision.change.uid);
    const bool isPurged = std::ranges::any_of(log, isTombstone) || std::ranges::any_of(offered, isTombstone);

    QList<Revision> missing;
    for (const Revision &revision : offered) {
        if (known.contains(revision.change.uid) || (isPurged && !isTombstone(revision)))
            continue;
        known.insert(revision.change.uid);
        missing.append(revision);
    }
    return missing;
}

void rememberLaterVersions(Connection &sql, RecordId entry, const QList<Revision> &sorted)
{
    Content version;
    for (const Revision &revision : sorted) {
        version = revision.patch.appliedTo(version);
        if (!revision.isFirst() && revision.patch.fields.testAnyFlags(Field::CreatedAt | Field::Title | Field::Body))
            rememberVersion(sql, entry, version);
    }
}

} // namespace

bool isWellFormed(const Revision &revision, Kind kind)
{
    constexpr qint64 HighestStamp = qint64{1} << 62; // Leaves room for every later one.
    const auto isUpTo = [](auto value, auto last) { return int(value) >= 0 && value <= last; };
    const Change &change = revision.change;
    return isUpTo(kind, Kind::Other) && isUpTo(revision.state, State::Purged)
           && isUpTo(change.actor.role, Actor::Role::Other) && isUpTo(change.action, Action::Other) && change.stamp > 0
           && change.stamp < HighestStamp && !change.uid.isNull() && !change.device.isNull()
           && (kind == Kind::Memory || kind == Kind::Other || revision.patch.values.parent.isNull());
}

Receiver::Receiver(Transaction &tx) : m_tx(tx), m_sql(tx.sql()), m_latestBefore(changelog::latestChange(m_sql))
{
    tx.setActor({Actor::Role::Merge, {}});
}

ChangeId Receiver::admit(const Change &change)
{
    ChangeId &id = m_changes[change.uid];
    if (id == 0)
        id = changelog::idOf(m_sql, change.uid).value_or(0);
    if (id == 0)
        id = changelog::addChange(m_sql, change);
    return id;
}

Result<Received> Receiver::receive(const Incoming &incoming)
{
    const auto id = records::idOf(m_sql, incoming.uid);
    const std::optional<Record> known = id ? records::byId(m_sql, *id) : std::nullopt;
    if (known && known->kind != incoming.kind) {
        return Error{ErrorCode::Damaged, tr("Record %1 is of kind \"%2\" here and of kind \"%3\" there.")
                                             .arg(incoming.uid.toString(QUuid::WithoutBraces), kindName(known->kind),
                                                  kindName(incoming.kind))};
    }
    const QList<Revision> log = known ? changelog::revisions(m_sql, *known) : QList<Revision>();
    QList<Revision> news = missingFrom(log, incoming.revisions);
    for (Revision &revision : news)
        revision.change.id = admit(revision.change);
    sortRevisions(news);

    Received received{.isNews = !news.isEmpty()};
    received.before.state = State::Absent;
    received.after = received.before = known.value_or(received.before);
    if (news.isEmpty())
        return received;
    m_hasNews = true;

    const Record record = known ? *known : insert(incoming, news);
    if (isTombstone(news.first())) {
        received.after = purge(record, news);
    } else if (!known && news.size() == 1 && news.first().isFirst()) {
        changelog::addSoleRevision(m_sql, record, record.lastChange, m_tx.projection().batch());
        received.after = record;
    } else {
        received.after = apply(record, log, news);
    }
    return received;
}

Record Receiver::insert(const Incoming &incoming, const QList<Revision> &sorted)
{
    const Version version = foldRevisions(sorted);
    Record record;
    record.content() = version.content;
    record.uid = incoming.uid;
    record.kind = incoming.kind;
    record.otherKind = incoming.otherKind;
    record.state = version.state;
    record.lastChange = sorted.last().change.id;
    record.isByAgent = addsForAgent(sorted.first().change);
    if (incoming.number > 0 && incoming.number > records::lastNumber(m_sql, record.kind))
        record.number = incoming.number;
    m_tx.projection().insert(record);
    return record;
}

Record Receiver::purge(const Record &record, const QList<Revision> &tombstones)
{
    const Record purged = record.state == State::Purged ? record : eraseText(m_tx, record, State::Purged);
    for (const Revision &tombstone : tombstones)
        changelog::addRevision(m_sql, purged, tombstone, m_tx.projection().batch());
    return purged;
}

Record Receiver::apply(const Record &record, QList<Revision> log, const QList<Revision> &news)
{
    for (const Revision &revision : news)
        changelog::addRevision(m_sql, record, revision, m_tx.projection().batch());
    log += news;
    sortRevisions(log);

    const Record after = refold(m_tx, record, log);
    if (after.kind == Kind::Entry)
        rememberLaterVersions(m_sql, after.id, log);
    m_newConflicts += flagConflicts(m_sql, after, log);
    return after;
}

void Receiver::finish()
{
    if (m_hasNews && changelog::latestChange(m_sql) == m_latestBefore)
        m_tx.logBlankChange();
    m_tx.projection().flush();
}

} // namespace daybook::merge
