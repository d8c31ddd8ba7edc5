#include "core/sync/Inbox.h"

#include "core/base/Limits.h"
#include "core/merge/Receiver.h"
#include "core/merge/Repair.h"
#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"
#include "core/storage/Device.h"
#include "core/storage/LocalValues.h"
#include "core/sync/Settings.h"
#include "core/sync/Withdrawals.h"

#include <QCryptographicHash>
#include <QSettings>

namespace daybook::sync {
namespace {

constexpr qint64 BytesAtOnce = qint64{4} << 20;
constexpr auto UnrepairedKey = "sync.unrepaired"_L1;

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

QUuid writerOf(const QString &path)
{
    return Segment::at(path).value_or(Segment()).device;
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

Result<QUuid> Inbox::receive(const Task &task)
{
    const auto work = [&](Transaction &tx) -> Result<> {
        const QHash<QString, ledger::File> known = ledger::files(tx.sql());
        Result<QList<RemoteFile>> files = newFiles(tx.sql(), known);
        RETURN_IF_FAILED(files);
        ProgressMeter meter(task);
        for (const qsizetype total = files->size(); !files->isEmpty(); meter.reach(total - files->size(), total)) {
            QList<RemoteFile> some;
            for (qint64 bytes = 0; bytes < BytesAtOnce && !files->isEmpty(); bytes += some.last().bytes)
                some.append(files->takeFirst());
            Result<QList<Arrival>> arrivals;
            tx.pause([&] { arrivals = read(some, known); });
            RETURN_IF_FAILED(arrivals);
            // A file counts as read only once its revisions are in, and taking them twice does no harm.
            RETURN_IF_FAILED(takeRevisions(tx, *arrivals));
            for (const Arrival &arrival : std::as_const(*arrivals)) {
                tx.pause();
                noteLines(tx, arrival);
            }
        }
        return {};
    };
    RETURN_IF_FAILED(ledger::write(m_store, work, WriteStyle::Resumable, {.stop = task.stop}));
    return ledger::write(m_store,
                         [this](Transaction &tx) -> Result<QUuid> {
                             finish(tx);
                             return tx.device();
                         },
                         WriteStyle::Resumable, {.stop = task.stop});
}

/// Also forgets the files that have vanished.
Result<QList<RemoteFile>> Inbox::newFiles(Connection &sql, const QHash<QString, ledger::File> &known) const
{
    QHash<QString, ledger::File> vanished = known;
    QList<RemoteFile> files;
    for (const RemoteFile &file : m_clone.files()) {
        if (vanished.take(file.path).blob == file.blob)
            continue;
        if (file.bytes > limits::ImportBytes) {
            return Error{ErrorCode::Damaged, tr("%1 in the remote is larger than %2 MiB, so Daybook did not write it. "
                                                "Delete it there.")
                                                 .arg(file.path, QString::number(limits::ImportBytes >> 20))};
        }
        files.append(file);
    }
    for (const ledger::File &file : std::as_const(vanished))
        ledger::forgetFile(sql, file.id);
    if (known.isEmpty())
        ledger::markSent(sql, {});
    return files;
}

Result<QList<Inbox::Arrival>> Inbox::read(const QList<RemoteFile> &files, const QHash<QString, ledger::File> &known)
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
    return arrivals;
}

Result<> Inbox::takeRevisions(Transaction &tx, const QList<Arrival> &arrivals)
{
    Connection &sql = tx.sql();
    if (!local::value(sql, UnrepairedKey))
        local::setValue(sql, UnrepairedKey, QString::number(changelog::lastRevision(sql)));

    const QUuid self = tx.device();
    std::multimap<qint64, const Line *> revisions;
    QSet<const Line *> ownLines;
    for (const Arrival &arrival : arrivals) {
        const bool isOwn = writerOf(arrival.file.path) == self;
        for (const Line &line : arrival.lines) {
            if (line.type == Line::Type::Revision || line.type == Line::Type::Tombstone)
                revisions.emplace(line.revision.change.stamp, &line);
            if (isOwn)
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
        tx.pause();
        const QList<const Line *> lines = byRecord.value(uid);
        merge::Incoming incoming{.uid = uid, .kind = lines.first()->kind, .otherKind = lines.first()->otherKind};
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
        if (received->isNews && !isOnlyAdoption && isWritten(incoming.kind))
            m_received.insert(uid);
        // The store turns out to be an older copy of itself.
        if (received->isNews && std::ranges::all_of(lines, [&](const Line *l) { return ownLines.contains(l); })) {
            device::renew(sql, m_store.options().stateFolder);
            ownLines.clear();
        }
    }
    receiver.finish();
    m_report.received = m_received.size();
    return {};
}

void Inbox::noteLines(Transaction &tx, const Arrival &arrival)
{
    Connection &sql = tx.sql();
    if (arrival.replaces != 0)
        ledger::forgetFile(sql, arrival.replaces);
    const qint64 file = ledger::saveFile(sql, arrival.file);
    const QUuid writer = writerOf(arrival.file.path);
    QSet<QUuid> memories;
    for (const Line &line : arrival.lines) {
        ledger::addLine(sql, file, line);
        if (line.type == Line::Type::Withdrawal && withdrawals::note(sql, line, writer) && writer == tx.device())
            device::renew(sql, m_store.options().stateFolder);
        if (line.type == Line::Type::Reads || line.kind == Kind::Memory)
            memories.insert(line.record);
    }
    for (const QUuid &memory : std::as_const(memories))
        raiseReads(sql, memory);
}

void Inbox::finish(Transaction &tx)
{
    Connection &sql = tx.sql();
    const QList<QUuid> devices = ownDevices(tx.device());
    const auto revision = local::value(sql, UnrepairedKey);
    if (!revision)
        return;
    const qint64 erased = withdrawals::obey(tx, devices);
    m_report.erased += erased;
    if (erased > 0)
        tx.logBlankChange();
    merge::repair(tx, revision->toLongLong());
    local::remove(sql, UnrepairedKey);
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
