#include "core/sync/Inbox.h"

#include "core/base/Limits.h"
#include "core/merge/Receiver.h"
#include "core/merge/Repair.h"
#include "core/records/RecordTable.h"
#include "core/storage/Device.h"
#include "core/storage/LocalValues.h"
#include "core/sync/Settings.h"
#include "core/sync/Withdrawals.h"

#include <QCryptographicHash>
#include <QSettings>

namespace daybook::sync {
namespace {

constexpr qint64 BytesPerTransaction = qint64{4} << 20;
constexpr auto UnrepairedKey = "sync.unrepaired"_L1;

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

/// A count may arrive before its memory does, so it is taken from the ledger whenever either arrives.
void raiseReads(Connection &sql, const QUuid &uid)
{
    for (const ledger::Place &place : ledger::placesOf(sql, uid)) {
        const auto memory = place.type == Line::Type::Reads ? records::byUid(sql, uid) : std::nullopt;
        if (memory && memory->hasText())
            accesses::raise(sql, memory->id, readsOfItem(place.item));
    }
}

} // namespace

Result<QUuid> Inbox::receive()
{
    const auto known = ledger::write(m_store, [&](Transaction &tx) -> Result<QHash<QString, ledger::File>> {
        const auto all = ledger::files(tx.sql());
        auto vanished = all;
        for (const RemoteFile &file : m_clone.files())
            vanished.remove(file.path);
        for (const ledger::File &file : std::as_const(vanished))
            ledger::forgetFile(tx.sql(), file.id);
        if (all.isEmpty())
            ledger::markSent(tx.sql(), {});
        return all;
    });
    RETURN_IF_FAILED(known);

    QList<RemoteFile> batch;
    qint64 bytes = 0;
    for (const RemoteFile &file : m_clone.files()) {
        if (known->value(file.path).blob == file.blob)
            continue;
        if (file.bytes > limits::ImportBytes) {
            return Error{ErrorCode::Damaged, tr("%1 in the remote is larger than %2 MiB, so Daybook did not write it. "
                                                "Delete it there.")
                                                 .arg(file.path, QString::number(limits::ImportBytes >> 20))};
        }
        batch.append(file);
        bytes += file.bytes;
        if (bytes >= BytesPerTransaction) {
            RETURN_IF_FAILED(receiveFiles(std::exchange(batch, {}), *known));
            bytes = 0;
        }
    }
    if (!batch.isEmpty())
        RETURN_IF_FAILED(receiveFiles(batch, *known));
    return finish();
}

Result<> Inbox::receiveFiles(const QList<RemoteFile> &files, const QHash<QString, ledger::File> &known)
{
    const auto contents = m_clone.read(files);
    RETURN_IF_FAILED(contents);

    QList<Arrival> arrivals;
    for (qsizetype i = 0; i < files.size(); ++i) {
        const QByteArray &bytes = contents->at(i);
        const ledger::File before = known.value(files[i].path);
        const bool hasGrown = before.id != 0 && before.damagedLine == 0 && bytes.left(before.bytes).endsWith('\n')
                              && digestOf(bytes.left(before.bytes)) == before.digest;
        auto parsed = parseFile(files[i].path, bytes, hasGrown ? before.bytes : 0);
        RETURN_IF_FAILED(parsed);
        arrivals.append({.file = {files[i], before.id, digestOf(bytes), parsed->damagedLine},
                         .replaces = hasGrown ? 0 : before.id,
                         .lines = std::move(parsed->lines)});
    }

    return ledger::write(m_store, [&](Transaction &tx) { return apply(tx, arrivals); });
}

Result<> Inbox::apply(Transaction &tx, const QList<Arrival> &arrivals)
{
    Connection &sql = tx.sql();
    if (!local::value(sql, UnrepairedKey))
        local::setValue(sql, UnrepairedKey, QString::number(merge::lastRevision(sql)));

    const QUuid self = tx.device();
    bool wentBack = false;
    std::multimap<qint64, const Line *> revisions;
    QSet<const Line *> ownLines;
    QSet<QUuid> memories;
    for (const Arrival &arrival : arrivals) {
        if (arrival.replaces != 0)
            ledger::forgetFile(sql, arrival.replaces);
        const qint64 file = ledger::saveFile(sql, arrival.file);
        const QUuid writer = Segment::at(arrival.file.path).value_or(Segment()).device;
        for (const Line &line : arrival.lines) {
            ledger::addLine(sql, file, line);
            if (line.type == Line::Type::Withdrawal)
                wentBack |= withdrawals::note(sql, line, writer) && writer == self;
            else if (line.type != Line::Type::Reads)
                revisions.emplace(line.revision.change.stamp, &line);
            if (line.type == Line::Type::Reads || line.kind == Kind::Memory)
                memories.insert(line.record);
            if (writer == self)
                ownLines.insert(&line);
        }
    }

    // Changes and records get their numbers here in the order in which they were made.
    merge::Receiver receiver(tx);
    QList<QUuid> order;
    QHash<QUuid, QList<const Line *>> byRecord;
    for (const auto &[stamp, line] : revisions) {
        receiver.admit(line->revision.change);
        QList<const Line *> &lines = byRecord[line->record];
        if (lines.isEmpty())
            order.append(line->record);
        lines.append(line);
    }
    for (const QUuid &uid : std::as_const(order)) {
        const QList<const Line *> lines = byRecord.value(uid);
        merge::Incoming incoming{uid, lines.first()->kind};
        for (const Line *line : lines)
            incoming.revisions.append(line->revision);
        const auto received = receiver.receive(incoming);
        if (!received)
            return Error{ErrorCode::Damaged, tr("%1 Delete its lines from the remote.").arg(received.error().message)};
        if (received->after.isHidden || received->after.state == State::Purged)
            ledger::queue(sql, uid);
        // Another machine's adoption of an entry that is here already would read like a duplicate.
        const bool isOnlyAdoption =
            received->before.state != State::Absent && std::ranges::all_of(incoming.revisions, &Revision::isFirst);
        if (received->isNews && !isOnlyAdoption && incoming.kind != Kind::Project)
            m_received.insert(uid);
        wentBack |= received->isNews && std::ranges::all_of(lines, [&](const Line *l) { return ownLines.contains(l); });
    }
    receiver.finish();
    for (const QUuid &memory : std::as_const(memories))
        raiseReads(sql, memory);

    m_report.received = m_received.size();
    if (wentBack)
        device::renew(sql, m_store.options().stateFolder);
    return {};
}

Result<QUuid> Inbox::finish()
{
    return ledger::write(m_store, [&](Transaction &tx) -> Result<QUuid> {
        Connection &sql = tx.sql();
        const QList<QUuid> devices = ownDevices(tx.device());
        if (const auto revision = local::value(sql, UnrepairedKey)) {
            const qint64 erased = withdrawals::obey(tx, devices);
            m_report.erased += erased;
            if (erased > 0) {
                local::setValue(sql, UnscrubbedValue, {});
                merge::logBlankChange(tx);
            }
            merge::repair(tx, revision->toLongLong());
            local::remove(sql, UnrepairedKey);
        }
        return tx.device();
    });
}

/// Every id under which the store at this path has synced. The list is kept outside the store, so it outlives a restore
/// and does not travel with a copy.
QList<QUuid> Inbox::ownDevices(const QUuid &current) const
{
    QSettings file(syncFolder(m_store) + u"/devices.ini"_s, QSettings::IniFormat);
    QStringList ids = file.value("devices").toStringList();
    if (!ids.contains(current.toString())) {
        ids.append(current.toString());
        file.setValue("devices", ids);
    }
    QList<QUuid> devices;
    for (const QString &id : std::as_const(ids))
        devices.append(QUuid::fromString(id));
    return devices;
}

} // namespace daybook::sync
