#pragma once

#include "core/sync/Ledger.h"
#include "core/sync/Sync.h"

namespace daybook::sync {

/// Reads what is new in the clone into the store, pausing so that other writers get their turn.
/// Stopping at any point loses nothing: what is left to do is noted in the store, and the next run does it.
class Inbox
{
public:
    Inbox(Store &store, Clone &clone, Report &report) : m_store(store), m_clone(clone), m_report(report) {}

    /// Returns this device's id, which is a new one if the store turned out to be an older copy of itself.
    /// What received purges and withdrawals leave in the file is for Store::scrub().
    Result<QUuid> receive(const Task &task);

private:
    struct Arrival
    {
        ledger::File file;
        qint64 replaces = 0; ///< The file's id in the ledger, if it was rewritten rather than appended to.
        QList<Line> lines;
    };

    Result<QList<RemoteFile>> newFiles(Connection &sql, const QHash<QString, ledger::File> &known) const;
    Result<QList<Arrival>> read(const QList<RemoteFile> &files, const QHash<QString, ledger::File> &known);
    Result<> takeRevisions(Transaction &tx, const QList<Arrival> &arrivals);
    void noteLines(Transaction &tx, const Arrival &arrival);
    void finish(Transaction &tx);
    QList<QUuid> ownDevices(const QUuid &current) const;

    Store &m_store;
    Clone &m_clone;
    Report &m_report;
    QSet<QUuid> m_received;
};

} // namespace daybook::sync
