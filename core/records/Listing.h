#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

#include <functional>

/// Lists of the records that a caller may see. They are live unless it says otherwise.
namespace daybook::listing {

enum class Order { OldestFirst, NewestFirst };

/// With a project: its own and those with none. Newest first within a kind.
QList<Record> pinned(Connection &sql, const Caller &caller, const std::optional<QString> &project, qint64 limit);
/// With a project: its own and those with none.
Page<Record> ofKind(Connection &sql, const Caller &caller, Kind kind, const std::optional<QString> &project,
                    Slice slice, Order order);
/// Each spelling by itself, sorted.
QStringList projectsOf(Connection &sql, const Caller &caller, Kind kind);

/// In the order added.
QList<Record> children(Connection &sql, const Caller &caller, const QUuid &parent, Slice slice);
QStringList childNames(Connection &sql, const Caller &caller, const QUuid &parent);

/// The last removed first.
Page<Record> trash(Connection &sql, const Caller &caller, Slice slice);
QList<RecordId> trashIds(Connection &sql, const Caller &caller);

/// The entries in `keys` that have this title.
QList<Record> entriesTitled(Connection &sql, const Caller &caller, KeyRange keys, const QString &title);
/// The first `limit` of `keys` that are in the project, or are among the first `anywhere` of them.
QList<Record> firstInProject(Connection &sql, const Caller &caller, std::span<const SortKey> keys,
                             const QString &project, qsizetype anywhere, qsizetype limit);
/// Entries and memories that have files and were not imported from history, the last added first.
QList<Record> withFiles(Connection &sql, const Caller &caller, qint64 limit);
/// Of a kind that goes by its name, oldest first.
QList<Record> ofOtherKind(Connection &sql, const Caller &caller, const QString &name);
/// Entries, memories and notes whose row is newer than `after`, oldest first.
QList<Record> addedAfter(Connection &sql, const Caller &caller, RecordId after, qint64 limit);

std::optional<SortKey> firstKey(Connection &sql, const Caller &caller, KeyRange keys, Order order);
qint64 count(Connection &sql, const Caller &caller, KeyRange keys);

/// What it takes to choose among very many records without reading their text.
struct Stub
{
    RecordId id = 0;
    qint64 number = 0;
    QUuid uid;
    QUuid parent;
    QString project; ///< That it is in, or that it names.
    QStringList tags;
    bool isHidden = false;
};

/// In the order of their keys.
void forEachStub(Connection &sql, const Caller &caller, KeyRange keys, const std::function<void(Stub &&)> &visit);
/// In any state, tombstones too.
QList<RecordId> everyId(Connection &sql, const Caller &caller);

} // namespace daybook::listing
