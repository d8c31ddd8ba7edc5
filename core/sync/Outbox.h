#pragma once

#include "core/sync/Ledger.h"

namespace daybook::sync {

/// A record's uid and one of its lines' items.
using LineKey = std::pair<QUuid, QByteArray>;

/// What the remote has to gain and lose in order to agree with the store.
struct Outbox
{
    struct Addition
    {
        QByteArray text;
        int version = 1;
    };

    QList<Addition> additions;             ///< Oldest first.
    QHash<qint64, QSet<LineKey>> removals; ///< By the file's id in the ledger.
    QList<Line> withdrawals;               ///< They are among the additions too.
    qint64 records = 0;                    ///< How many records have revisions among the additions.
    QHash<QString, ledger::File> files;
    ledger::Cursor end;

    /// Looks only at what has changed since the last push. The ledger must be up to date.
    static Outbox gather(Connection &sql, const Task &task);

    /// The edits that carry it out. Lines are added to the files of `device` alone, but taken from any file, so that
    /// a purge does not wait for a device that may never sync again. The device's damaged files are mended too.
    Result<FileEdits> edits(Clone &clone, const QUuid &device) const;
};

} // namespace daybook::sync
