#include "core/memory/MemoryTree.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "core/records/ChangeLog.h"
#include "core/records/Listing.h"

namespace daybook {
namespace {

constexpr qsizetype SuggestedNames = 5;
constexpr qsizetype ComparedCharacters = 60;
/// An access count is not worth making a reader wait for a long import.
constexpr auto AccessTimeout = 250ms;

Record rootMemory()
{
    Record root;
    root.kind = Kind::Memory;
    root.title = u"root"_s;
    root.body = u"Root of all memories"_s;
    root.author = u"system"_s;
    return root;
}

QStringList nearestNames(Connection &sql, const Caller &caller, const QUuid &parent, const QString &wanted)
{
    const QString key = folded(wanted.left(ComparedCharacters));
    QList<std::pair<qsizetype, QString>> ranked;
    for (const QString &name : listing::childNames(sql, caller, parent)) {
        const QString other = folded(name.left(ComparedCharacters));
        const qsizetype distance = editDistance(key, other);
        ranked.append({other.contains(key) ? std::min<qsizetype>(distance, 1) : distance, name});
    }
    std::ranges::sort(ranked);
    QStringList names;
    for (const auto &[distance, name] : ranked.mid(0, SuggestedNames))
        names.append(name);
    return names;
}

QString adviceOnName(Connection &sql, const Caller &caller, const QUuid &parent, const QString &wanted)
{
    const QStringList steps = oneLine(wanted, 200).split(u'/', Qt::SkipEmptyParts);
    if (const auto first = tree::child(sql, parent, steps.value(0)); steps.size() > 1 && first && caller.sees(*first))
        return tr("A slash does not part names: give each by itself, as in %1.").arg(tree::describe(steps));
    const QStringList names = nearestNames(sql, caller, parent, wanted);
    return names.isEmpty() ? tr("It has no children.")
                           : tr("The nearest names there are %1.").arg(tree::describe(names));
}

/// Whether a name that is not there is one that is, but for its case, a typing error or a slash.
bool looksLikeSlip(Connection &sql, const Caller &caller, const QUuid &parent, const QString &wanted)
{
    constexpr qsizetype LettersPerSlip = 5;
    const QString key = folded(wanted.left(ComparedCharacters).trimmed());
    const auto digitsOf = [](QString text) { return text.removeIf([](QChar unit) { return !unit.isDigit(); }); };
    return std::ranges::any_of(listing::childNames(sql, caller, parent), [&](const QString &name) {
        const QString other = folded(name.left(ComparedCharacters));
        return wanted.startsWith(name + u'/')
               || (digitsOf(key) == digitsOf(other)
                   && editDistance(key, other) <= std::min<qsizetype>(1, key.size() / LettersPerSlip));
    });
}

Result<Record> memoryAt(Connection &sql, const Caller &caller, const Position &position)
{
    Record memory = rootMemory();
    for (qsizetype level = 0; level < position.size(); ++level) {
        if (auto child = tree::child(sql, memory.uid, position[level]); child && caller.sees(*child)) {
            memory = std::move(*child);
            continue;
        }
        const QString advice = adviceOnName(sql, caller, memory.uid, position[level]);
        return Error{ErrorCode::NotFound,
                     tr("Memory \"%1\" not found under %2. %3")
                         .arg(oneLine(position[level], 200), tree::describe(position.first(level)), advice)};
    }
    return memory;
}

Result<Record> changeableMemoryAt(Transaction &tx, const Position &position)
{
    if (position.isEmpty())
        return Error{ErrorCode::Invalid, tr("The root cannot be edited, moved or removed. Give a memory's position.")};
    return memoryAt(tx.sql(), tx.caller(), position);
}

MemoryNode nodeOf(Connection &sql, const Caller &caller, Record memory)
{
    if (memory.id == 0) // The root is as old as the store's first change.
        memory.createdAt = changelog::change(sql, ChangeId{1}).value_or(Change()).time;
    return {memory, counts::ofChildren(sql, caller, memory.uid), accesses::of(sql, memory.id)};
}

Result<MemoryNode> nodeOfFound(Connection &sql, const Caller &caller, const Result<Record> &memory)
{
    RETURN_IF_FAILED(memory);
    return nodeOf(sql, caller, *memory);
}

Page<MemoryNode> childPage(Connection &sql, const Caller &caller, const QUuid &parent, Slice slice)
{
    Page<MemoryNode> page{.total = counts::ofChildren(sql, caller, parent)};
    for (const Record &child : listing::children(sql, caller, parent, slice))
        page.items.append(nodeOf(sql, caller, child));
    return page;
}

/// Gives the last one's.
Result<Access> countAccesses(Store &store, const Caller &caller, const QList<RecordId> &ids)
{
    const auto timeout = store.database().setTimeout(AccessTimeout);
    const Result<Access> last = store.write(caller, Action::Edit, [&](Transaction &tx) -> Result<Access> {
        Access access;
        for (const RecordId id : ids) {
            access = {accesses::of(tx.sql(), id).count + 1, tx.now()};
            accesses::raise(tx.sql(), id, access);
        }
        return access;
    });
    store.database().setTimeout(timeout);
    return last;
}

} // namespace

Result<MemoryNode> MemoryTree::find(const Position &position) const
{
    return m_store.read([&](Connection &sql) { return nodeOfFound(sql, m_caller, memoryAt(sql, m_caller, position)); });
}

Result<bool> MemoryTree::contains(const Position &position) const
{
    return m_store.read([&](Connection &sql) -> Result<bool> {
        QUuid parent;
        for (const QString &name : position) {
            const auto memory = tree::child(sql, parent, name);
            if (!memory || !m_caller.sees(*memory))
                return false;
            parent = memory->uid;
        }
        return true;
    });
}

Result<MemoryNode> MemoryTree::find(RecordId id) const
{
    return m_store.read([&](Connection &sql) { return nodeOfFound(sql, m_caller, liveRecord(sql, m_caller, id)); });
}

Result<MemoryNode> MemoryTree::read(const Position &position)
{
    Result<MemoryNode> node = find(position);
    RETURN_IF_FAILED(node);
    node->access = countAccesses(m_store, m_caller, {node->record.id}).value_or(node->access);
    return node;
}

void MemoryTree::noteDelivered(const QList<Record> &records)
{
    QList<RecordId> ids;
    for (const Record &record : records) {
        if (record.kind == Kind::Memory)
            ids.append(record.id);
    }
    if (!ids.isEmpty())
        std::ignore = countAccesses(m_store, m_caller, ids);
}

Result<Page<MemoryNode>> MemoryTree::children(const Position &position, Slice slice) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<MemoryNode>> {
        const Result<Record> parent = memoryAt(sql, m_caller, position);
        RETURN_IF_FAILED(parent);
        return childPage(sql, m_caller, parent->uid, slice);
    });
}

Result<Page<MemoryNode>> MemoryTree::childrenOf(const QUuid &parent, Slice slice) const
{
    return m_store.read(
        [&](Connection &sql) -> Result<Page<MemoryNode>> { return childPage(sql, m_caller, parent, slice); });
}

Result<QList<Record>> MemoryTree::lineage(RecordId id) const
{
    return m_store.read([&](Connection &sql) -> Result<QList<Record>> {
        const Result<Record> memory = liveRecord(sql, m_caller, id);
        RETURN_IF_FAILED(memory);
        return tree::ancestors(sql, *memory) << *memory;
    });
}

Result<Written> MemoryTree::add(const Position &parent, Content memory)
{
    return m_store.write(m_caller, Action::Add, [&](Transaction &tx) -> Result<Written> {
        const Result<Record> above = memoryAt(tx.sql(), m_caller, parent);
        RETURN_IF_FAILED(above);
        memory.parent = above->uid;
        return addRecord(tx, Kind::Memory, memory);
    });
}

Result<AddedMemory> MemoryTree::addWithParents(const Position &parent, Content memory)
{
    if (parent.size() >= limits::TreeDepth)
        return Error{ErrorCode::Invalid, tr("Memories can be nested at most %1 levels deep.").arg(limits::TreeDepth)};
    return m_store.write(m_caller, Action::Add, [&](Transaction &tx) -> Result<AddedMemory> {
        qsizetype made = 0;
        for (qsizetype level = 0; level < parent.size(); ++level) {
            const QString &name = parent[level];
            if (const auto known = tree::child(tx.sql(), memory.parent, name); known && m_caller.sees(*known)) {
                memory.parent = known->uid;
                continue;
            }
            if (looksLikeSlip(tx.sql(), m_caller, memory.parent, name))
                return memoryAt(tx.sql(), m_caller, parent).error();
            const Result<Written> added =
                addRecord(tx, Kind::Memory, {.title = name, .author = memory.author, .parent = memory.parent});
            RETURN_IF_FAILED(added);
            memory.parent = added->record.uid;
            ++made;
        }
        const Result<Written> added = addRecord(tx, Kind::Memory, memory);
        RETURN_IF_FAILED(added);
        return AddedMemory{*added, made};
    });
}

Result<Written> MemoryTree::edit(const Position &position, const Patch &patch)
{
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) {
        const Result<Record> memory = changeableMemoryAt(tx, position);
        return memory ? editRecord(tx, *memory, patch) : memory.error();
    });
}

Result<Written> MemoryTree::move(const Position &position, const Position &newParent)
{
    return m_store.write(m_caller, Action::Move, [&](Transaction &tx) -> Result<Written> {
        const Result<Record> memory = changeableMemoryAt(tx, position);
        RETURN_IF_FAILED(memory);
        const Result<Record> parent = memoryAt(tx.sql(), m_caller, newParent);
        RETURN_IF_FAILED(parent);
        return editRecord(tx, *memory, Patch().set(&Content::parent, parent->uid));
    });
}

Result<Changed> MemoryTree::remove(const Position &position)
{
    return m_store.write(m_caller, Action::Remove, [&](Transaction &tx) {
        const Result<Record> memory = changeableMemoryAt(tx, position);
        return memory ? trashRecords(tx, {memory->id}) : memory.error();
    });
}

} // namespace daybook
