#pragma once

#include "core/records/Accesses.h"
#include "core/records/Records.h"
#include "core/records/TreeShape.h"

namespace daybook {

struct MemoryNode
{
    Record record;
    qint64 childCount = 0;
    Access access;
};

struct AddedMemory : Written
{
    qsizetype parentsMade = 0;
};

/// Memories by their position. A position that does not exist is an error that suggests near names.
class MemoryTree
{
public:
    /// The author of a memory for which none is given.
    static QString defaultAuthor() { return u"user"_s; }

    MemoryTree(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// Looks without counting an access. The root is a record with id 0 and a null uid.
    Result<MemoryNode> find(const Position &position) const;
    Result<MemoryNode> find(RecordId id) const;
    /// Unlike find(), it spends nothing on suggesting other names.
    Result<bool> contains(const Position &position) const;
    /// Counts an access.
    Result<MemoryNode> read(const Position &position);
    /// Counts an access to each memory among these, which reached an agent by another way. A busy store goes without.
    void noteDelivered(const QList<Record> &records);
    /// In the order added.
    Result<Page<MemoryNode>> children(const Position &position, Slice slice) const;
    Result<Page<MemoryNode>> childrenOf(const QUuid &parent, Slice slice) const;
    /// From the top level down to the memory itself.
    Result<QList<Record>> lineage(RecordId id) const;

    Result<Written> add(const Position &parent, Content memory);
    /// Also makes the parents that are missing, in the same change. One that looks like a slip for a name that is there
    /// is an error instead.
    Result<AddedMemory> addWithParents(const Position &parent, Content memory);
    Result<Written> edit(const Position &position, const Patch &patch);
    Result<Written> move(const Position &position, const Position &newParent);
    /// To the trash, with everything below it.
    Result<Changed> remove(const Position &position);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
