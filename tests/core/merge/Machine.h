#pragma once

#include "core/memory/MemoryTree.h"
#include "core/merge/Conflicts.h"
#include "core/merge/Merge.h"
#include "tests/support/TempStore.h"

#include <QRandomGenerator>

namespace daybook::test {

/// A store on a machine of its own, with what tests of merging and sync do to it. Records are named by uid, which is
/// the same on every machine. Each write moves the clock on by a second.
struct Machine : TempStore
{
    Record record(const QUuid &uid);
    QUuid addMemory(const Position &parent, const QString &name, const QString &body = {});
    Record memory(const Position &position);
    void edit(const QUuid &uid, const Patch &patch);
    void setBody(const QUuid &uid, const QString &body) { edit(uid, Patch().set(&Content::body, body)); }
    void setPrivate(const QUuid &uid, bool isPrivate) { edit(uid, Patch().set(&Content::isPrivate, isPrivate)); }
    void move(const QUuid &uid, const QUuid &parent) { edit(uid, Patch().set(&Content::parent, parent)); }
    void remove(const QUuid &uid);
    void purge(const QUuid &uid);
    QList<Conflict> conflicts();
    qint64 count(Kind kind);
    /// Null if the entry is current.
    QUuid successorOf(const QUuid &uid, const Caller &caller = Caller::window());
    merge::Outcome mergeFrom(Machine &other, const Caller &caller = Caller::window());

    /// Adds, edits, moves, removes, restores, purges, undoes, replaces, links, confirms or suggests something. Few
    /// names and texts make clashes likely.
    void changeAtRandom(QRandomGenerator &random, bool withPrivacy);
    /// A line for each record that is not private, for comparing machines.
    QStringList contents();
    /// Each revision as its record and its change.
    QSet<std::pair<QUuid, QUuid>> revisions();
    /// Throws unless the live memories form a tree within its limits.
    void checkTree();
    /// Whether the store's files hold these bytes anywhere.
    bool filesHold(const QByteArray &text) const;
};

/// How many seeds a property test tries: `usual`, or DAYBOOK_SEEDS.
quint32 seedCount(quint32 usual);

} // namespace daybook::test
