#pragma once

#include "core/records/Store.h"
#include "core/sync/Clone.h"
#include "core/sync/Format.h"

/// What the remote held when this store last read it, line by line, and what has to be looked at before the next push.
/// It lives in the store and changes in the same transactions as the records, so no crash or restore can part them.
/// What to send is the difference between the change log and this ledger.
namespace daybook::sync::ledger {

template <typename Work>
auto write(Store &store, const Work &work, WriteStyle style = WriteStyle::Ordinary, const Task &task = {})
{
    return store.write({Caller{{Actor::Role::Merge, {}}, true}, Action::Merge, style, task}, work);
}

struct File : RemoteFile
{
    qint64 id = 0;
    QByteArray digest; ///< Of its bytes, to tell a file that has grown from one that was rewritten.
    qint64 damagedLine = 0;
};

/// By path.
QHash<QString, File> files(Connection &sql);
/// Returns the file's id.
qint64 saveFile(Connection &sql, const File &file);
/// Queues the file's records, so that whatever has gone missing with it is sent again.
void forgetFile(Connection &sql, qint64 file);

struct Place
{
    QByteArray item;
    Line::Type type = Line::Type::Revision;
    qint64 file = 0;
};

void addLine(Connection &sql, qint64 file, const Line &line);
QList<Place> placesOf(Connection &sql, const QUuid &record);
bool hasLine(Connection &sql, const QUuid &record, const QByteArray &item);
bool holds(const QList<Place> &places, Line::Type type);

void queue(Connection &sql, const QUuid &record, bool toWithdraw = false);
void queueProject(Connection &sql, const QString &project, bool toWithdraw);
/// Each record, and whether it is to be withdrawn.
QList<std::pair<QUuid, bool>> queued(Connection &sql);

/// How far a push has covered the revisions and the queue.
struct Cursor
{
    qint64 revision = 0;
    qint64 queue = 0;
};

qint64 sentRevision(Connection &sql);
Cursor end(Connection &sql);
void markSent(Connection &sql, Cursor cursor);

} // namespace daybook::sync::ledger
