#include "core/sync/Withdrawals.h"

#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"
#include "core/records/TreeShape.h"
#include "core/sync/Ledger.h"
#include "core/sync/Settings.h"

namespace daybook::sync::withdrawals {
namespace {

/// The numbers are part of the store's format.
enum class Outcome { New = 0, Done = 1, KeptPrivate = 2 };

struct Noted
{
    QUuid uid;
    QUuid record;
    QUuid device;
    QSet<QUuid> known;
};

bool insertNote(Connection &sql, const Line &line, const QUuid &device, Outcome outcome)
{
    QByteArray known;
    for (const QUuid &change : line.known)
        known += change.toRfc4122();
    return sql.execute(
               "INSERT OR IGNORE INTO sync_withdrawals(uid, record, device, known, outcome) VALUES(?, ?, ?, ?, ?)",
               line.withdrawal, line.record, device, known, outcome)
           > 0;
}

QList<Noted> notesWith(Connection &sql, Outcome outcome)
{
    constexpr qsizetype UidBytes = 16;
    QList<Noted> notes;
    for (Rows rows = sql.query("SELECT uid, record, device, known FROM sync_withdrawals WHERE outcome = ?", outcome);
         rows.next();) {
        Noted noted{rows.uuid(0), rows.uuid(1), rows.uuid(2)};
        const QByteArray known = rows.bytes(3);
        for (qsizetype at = 0; at < known.size(); at += UidBytes)
            noted.known.insert(QUuid::fromRfc4122(known.mid(at, UidBytes)));
        notes.append(noted);
    }
    return notes;
}

void setOutcome(Connection &sql, const Noted &noted, Outcome outcome)
{
    sql.execute("UPDATE sync_withdrawals SET outcome = ?, known = x'' WHERE uid = ?", outcome, noted.uid);
}

void setPrivate(Transaction &tx, const Record &record, bool isPrivate)
{
    tx.revise(record, Patch().set(&Content::isPrivate, isPrivate).appliedTo(record), record.state);
}

void releaseReturned(Transaction &tx)
{
    Connection &sql = tx.sql();
    for (const Noted &noted : notesWith(sql, Outcome::KeptPrivate)) {
        const auto places = ledger::placesOf(sql, noted.record);
        if (ledger::holds(places, Line::Type::Withdrawal) || !ledger::holds(places, Line::Type::Revision))
            continue;
        setOutcome(sql, noted, Outcome::Done);
        const Record record = *records::byUid(sql, noted.record);
        QList<Revision> log = changelog::revisions(sql, record);
        log.removeIf([](const Revision &revision) { return !revision.patch.fields.testFlag(Field::Private); });
        if (!log.isEmpty() && log.last().change.actor.role == Actor::Role::Merge)
            setPrivate(tx, record, false);
    }
    tx.projection().flush();
}

/// Takes out of `doomed` each memory that has something below it that stays.
void spareParents(Connection &sql, QSet<QUuid> &doomed)
{
    for (const QUuid &uid : doomed.values()) {
        const auto children = tree::children(sql, uid) + tree::trashedChildren(sql, uid);
        if (std::ranges::all_of(children, [&](const Record &child) { return doomed.contains(child.uid); }))
            continue;
        for (QUuid above = uid; doomed.remove(above);)
            above = records::byUid(sql, above)->parent;
    }
}

} // namespace

bool note(Connection &sql, const Line &line, const QUuid &device)
{
    return insertNote(sql, line, device, Outcome::New);
}

void noteOwn(Connection &sql, const Line &line, const QUuid &device)
{
    insertNote(sql, {.record = line.record, .withdrawal = line.withdrawal}, device, Outcome::Done);
}

qint64 obey(Transaction &tx, const QList<QUuid> &ownDevices)
{
    Connection &sql = tx.sql();
    releaseReturned(tx);

    const QStringList excluded = excludedProjects(sql);
    QList<Noted> binding;
    QSet<QUuid> doomed;
    for (const Noted &noted : notesWith(sql, Outcome::New)) {
        setOutcome(sql, noted, Outcome::Done);
        const auto record = records::byUid(sql, noted.record);
        if (!record || record->state == State::Purged || isLocalOnly(*record, excluded)
            || !ledger::holds(ledger::placesOf(sql, noted.record), Line::Type::Withdrawal))
            continue;
        const QList<Revision> log = changelog::revisions(sql, *record);
        if (log.isEmpty())
            continue;
        binding.append(noted);
        const auto isKnown = [&](const Revision &revision) { return noted.known.contains(revision.change.uid); };
        if (!ownDevices.contains(noted.device) && std::ranges::all_of(log, isKnown))
            doomed.insert(noted.record);
    }
    spareParents(sql, doomed);

    for (const Noted &noted : std::as_const(binding)) {
        const Record record = *records::byUid(sql, noted.record);
        if (doomed.contains(noted.record)) {
            eraseText(tx, record, State::Absent);
        } else if (record.state != State::Absent) {
            setPrivate(tx, record, true);
            setOutcome(sql, noted, Outcome::KeptPrivate);
        }
    }
    tx.projection().flush();
    return doomed.size();
}

} // namespace daybook::sync::withdrawals
