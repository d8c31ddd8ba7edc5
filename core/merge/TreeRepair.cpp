#include "core/merge/TreeRepair.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/merge/ConflictFlags.h"
#include "core/records/Accesses.h"
#include "core/records/ChangeLog.h"
#include "core/records/RecordTable.h"
#include "core/records/Rules.h"
#include "core/records/TreeShape.h"

#include <deque>

namespace daybook::merge {
namespace {

class TreeRepair
{
public:
    explicit TreeRepair(Transaction &tx) : m_tx(tx), m_sql(tx.sql()) {}

    qint64 run(const QList<RecordId> &changed)
    {
        for (const RecordId id : changed) {
            m_tx.pause();
            breakCycleAbove(load(id));
        }
        m_waiting.assign(changed.cbegin(), changed.cend());
        while (!m_waiting.empty()) {
            QList<RecordId> placed;
            for (; !m_waiting.empty(); m_waiting.pop_front()) {
                m_tx.pause();
                settle(load(m_waiting.front()));
                placed.append(m_waiting.front());
            }
            limitDepth(placed);
        }
        return m_newConflicts;
    }

private:
    Record load(RecordId id) { return *records::byId(m_sql, id); }

    std::optional<Record> parentOf(const Content &memory)
    {
        return memory.parent.isNull() ? std::nullopt : records::byUid(m_sql, memory.parent);
    }

    Record write(const Record &memory, const Content &content, State state)
    {
        Record written = m_tx.revise(memory, content, state);
        if (written.isHidden != memory.isHidden)
            m_tx.projection().flush();
        return written;
    }

    Record move(const Record &memory, const QUuid &parent, State state)
    {
        Content content = memory.content();
        content.parent = parent;
        const auto newParent = parentOf(content);
        content.isPrivate |= memory.isHidden && !(newParent && newParent->isHidden);
        m_waiting.push_back(memory.id);
        return write(memory, content, state);
    }

    /// The memories that going up from `start` runs round, if it never reaches the top.
    QList<Record> cycleAbove(const Record &start)
    {
        QList<Record> path;
        QHash<RecordId, qsizetype> places;
        for (std::optional<Record> at = start; at && !m_reachTheTop.contains(at->id); at = parentOf(*at)) {
            if (places.contains(at->id))
                return path.mid(places.value(at->id));
            places.insert(at->id, path.size());
            path.append(*at);
        }
        for (const Record &memory : std::as_const(path))
            m_reachTheTop.insert(memory.id);
        return {};
    }

    /// Takes back the latest of the moves that made a cycle.
    void breakCycleAbove(const Record &start)
    {
        std::optional<Record> mover;
        QList<Revision> moves;
        for (const Record &memory : cycleAbove(start)) {
            QList<Revision> log = changelog::revisions(m_sql, memory);
            log.removeIf([](const Revision &r) { return !r.isFirst() && !r.patch.fields.testFlag(Field::Parent); });
            if (!mover || isLater(log.last().change, moves.last().change)
                || (log.last().change.uid == moves.last().change.uid && memory.uid < mover->uid)) {
                mover = memory;
                moves = log;
            }
        }
        if (!mover)
            return;
        const auto isSound = [&](const Revision &step) {
            const auto parent = parentOf(step.patch.values);
            return parent ? cycleAbove(*parent).isEmpty() : step.patch.values.parent.isNull();
        };
        const auto earlier = std::find_if(moves.crbegin(), moves.crend(), isSound);
        move(*mover, earlier == moves.crend() ? QUuid() : earlier->patch.values.parent, mover->state);
    }

    void settle(Record memory)
    {
        if (!memory.isLive()) {
            for (const Record &child : tree::children(m_sql, memory.uid))
                m_waiting.push_back(child.id);
            flagIfMergedAway(memory);
            return;
        }
        if (const QUuid home = liveParentFor(memory); home != memory.parent)
            memory = move(load(memory.id), home, State::Live);

        QList<Record> twins = tree::namesakes(m_sql, memory.parent, memory.title);
        for (qsizetype i = 1; i < twins.size(); ++i) {
            if (twins[i].isHidden == twins.first().isHidden)
                twins.first() = absorb(twins.first(), twins[i]);
            else
                renameHidden(twins[i]);
        }
    }

    /// Where a live memory belongs: under its parent, brought back from the trash if need be, since an edit beats a
    /// concurrent deletion; or under the memory that has taken that parent's name.
    QUuid liveParentFor(const Record &memory)
    {
        QList<Record> removed;
        std::optional<Record> above = parentOf(memory);
        for (; above && isInTrash(above->state); above = parentOf(*above))
            removed.prepend(*above);

        // A parent that has not arrived yet is waited for.
        QUuid home = removed.isEmpty() ? memory.parent : removed.first().parent;
        if (above && above->state == State::Purged)
            home = QUuid();
        for (const Record &parent : std::as_const(removed)) {
            const auto namesake = tree::child(m_sql, home, parent.title);
            const bool standsIn = namesake && namesake->isHidden == parent.isHidden;
            home = standsIn ? namesake->uid : move(load(parent.id), home, State::Live).uid;
        }
        return home;
    }

    Record absorb(const Record &survivor, const Record &twin)
    {
        Content content = survivor.content();
        if (!twin.body.isEmpty() && twin.body != survivor.body) {
            const auto own = lastOriginalWrite(changelog::revisions(m_sql, survivor), Field::Body);
            const auto other = lastOriginalWrite(changelog::revisions(m_sql, twin), Field::Body);
            if (survivor.body.isEmpty() || (other && (!own || isLater(other->change, own->change))))
                content.body = twin.body;
        }
        content.tags = cleanTags(Kind::Memory, content.tags + twin.tags).mid(0, limits::TagsPerRecord);
        content.isPinned |= twin.isPinned;
        content.isPrivate |= twin.isPrivate;

        const Record merged = write(survivor, content, State::Live);
        for (const Record &child : tree::children(m_sql, twin.uid))
            move(child, merged.uid, State::Live);
        const Record removed = write(twin, twin.content(), State::Trashed);
        if (const Access access = accesses::of(m_sql, twin.id); access != Access())
            accesses::raise(m_sql, merged.id, access);
        m_newConflicts += flagSiblings(m_sql, merged, removed);
        return merged;
    }

    /// Merging a private memory into a public one would publish it, so it gives up the name instead.
    void renameHidden(const Record &memory)
    {
        Content content = memory.content();
        for (int attempt = 1; tree::child(m_sql, memory.parent, content.title); ++attempt)
            content.title = tree::privateName(memory.title, attempt);
        write(memory, content, State::Live);
    }

    /// Another device has merged two siblings; this one flags their texts just as that one did.
    void flagIfMergedAway(const Record &memory)
    {
        if (memory.state != State::Trashed
            || changelog::change(m_sql, memory.lastChange)->actor.role != Actor::Role::Merge)
            return;
        if (const auto survivor = tree::child(m_sql, memory.parent, memory.title))
            m_newConflicts += flagSiblings(m_sql, *survivor, memory);
    }

    /// Moves to the top level whatever lies just past the deepest level.
    void limitDepth(const QList<RecordId> &placed)
    {
        QSet<QUuid> covered;
        for (const RecordId id : placed) {
            m_tx.pause();
            const Record memory = load(id);
            if (!memory.isLive() || covered.contains(memory.uid))
                continue;
            QList<Record> lineage;
            for (std::optional<Record> at = memory; at; at = parentOf(*at))
                lineage.prepend(*at);

            QList<Record> level{lineage.at(std::min(lineage.size() - 1, limits::TreeDepth))};
            for (qsizetype depth = lineage.size(); depth <= limits::TreeDepth && !level.isEmpty(); ++depth) {
                QList<Record> below;
                for (const Record &parent : std::as_const(level)) {
                    if (!covered.contains(parent.uid))
                        below += tree::children(m_sql, parent.uid);
                    covered.insert(parent.uid);
                }
                level = below;
            }
            for (const Record &tooDeep : std::as_const(level))
                move(tooDeep, QUuid(), tooDeep.state);
        }
    }

    Transaction &m_tx;
    Connection &m_sql;
    std::deque<RecordId> m_waiting;
    QSet<RecordId> m_reachTheTop;
    qint64 m_newConflicts = 0;
};

} // namespace

qint64 repairTree(Transaction &tx, const QList<RecordId> &changed)
{
    tx.projection().flush();
    return TreeRepair(tx).run(changed);
}

} // namespace daybook::merge
