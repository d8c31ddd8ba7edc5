#include "core/transfer/writers/Selection.h"

#include "core/base/Names.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"

namespace daybook::transfer {

Selection::Selection(Connection &sql, const Caller &caller, const ExportOptions &options)
    : m_sql(sql), m_caller(caller), m_options(options), m_meter(options.task)
{
    if (scope().records)
        m_chosen = {scope().records->cbegin(), scope().records->cend()};
    const auto select = [this](Kind kind) {
        for (const listing::Stub &stub : stubsOf(kind)) {
            if (Item item{stub.id, 0, stub.project, stub.isHidden}; isWanted(item))
                m_items[kind] << std::move(item);
        }
    };
    select(Kind::Entry);
    if (!scope().hasRange()) {
        select(Kind::Note);
        select(Kind::Other);
        selectMemories();
    }
}

/// Entries by date, and the others by number.
QList<listing::Stub> Selection::stubsOf(Kind kind) const
{
    QList<listing::Stub> stubs;
    listing::forEachStub(m_sql, m_caller, keysOf(kind, scope().range), [&stubs](listing::Stub &&stub) {
        stub.tags.clear();
        stubs.append(std::move(stub));
    });
    if (kind != Kind::Entry)
        std::ranges::sort(stubs, {}, &listing::Stub::number);
    return stubs;
}

QList<RecordId> Selection::ids() const
{
    QList<RecordId> all;
    for (const auto &[kind, items] : m_items) {
        for (const Item &item : items)
            all.append(item.id);
    }
    return all;
}

Tally Selection::tally() const
{
    return {items(Kind::Entry).size(), items(Kind::Memory).size(), items(Kind::Note).size()};
}

Tally Selection::privateTally() const
{
    const auto count = [this](Kind kind) { return std::ranges::count(items(kind), true, &Item::isHidden); };
    return {count(Kind::Entry), count(Kind::Memory), count(Kind::Note)};
}

void Selection::sortEntriesByProject()
{
    std::ranges::stable_sort(m_items[Kind::Entry], [](const Item &a, const Item &b) {
        if (a.project.isEmpty() || b.project.isEmpty())
            return !a.project.isEmpty();
        const int order = a.project.compare(b.project, Qt::CaseInsensitive);
        return order == 0 ? a.project < b.project : order < 0;
    });
}

void Selection::forEach(Kind kind, const std::function<void(const Record &, int)> &visit)
{
    const qint64 total = tally().total();
    for (const Item &item : items(kind)) {
        m_meter.reach(m_visited++, total);
        visit(relations::withoutUnseen(m_sql, m_caller, records::byId(m_sql, item.id).value()), item.depth);
    }
}

bool Selection::isWanted(const Item &item) const
{
    return (!scope().project || isSameProject(*scope().project, item.project))
           && (!scope().records || m_chosen.contains(item.id));
}

void Selection::selectMemories()
{
    QHash<QUuid, QList<std::pair<QUuid, Item>>> children;
    for (const listing::Stub &stub : stubsOf(Kind::Memory))
        children[stub.parent].append({stub.uid, Item{stub.id, 0, stub.project, stub.isHidden}});

    // A memory that is wanted brings those above it, and those below it that belong to no other project.
    QList<Item> &selected = m_items[Kind::Memory];
    const std::function<void(const QUuid &, int, bool)> descend = [&](const QUuid &parent, int depth,
                                                                      bool isBelowWanted) {
        for (auto [uid, item] : children.take(parent)) {
            const bool fitsProject =
                !scope().project || item.project.isEmpty() || isSameProject(item.project, *scope().project);
            const bool wanted = isWanted(item) || (isBelowWanted && fitsProject);
            item.depth = depth;
            selected << item;
            const qsizetype size = selected.size();
            descend(uid, depth + 1, wanted);
            if (!wanted && selected.size() == size)
                selected.removeLast();
        }
    };
    descend({}, 0, false);
}

} // namespace daybook::transfer
