#include "core/transfer/writers/Selection.h"

#include "core/records/RecordTable.h"

namespace daybook::transfer {

Selection::Selection(Connection &sql, const Caller &caller, const ExportOptions &options)
    : m_sql(sql), m_seesPrivate(caller.seesPrivate), m_options(options), m_meter(options.task)
{
    if (scope().records)
        m_chosen = {scope().records->cbegin(), scope().records->cend()};
    const auto select = [this](Kind kind, const std::string &order) {
        const KeyRange keys = keysOf(kind, scope().range);
        for (Rows rows = m_sql.query("SELECT id, project, hidden FROM records WHERE state = 0 AND hidden <= ? "
                                     "AND sort_key BETWEEN ? AND ? ORDER BY "
                                         + order,
                                     m_seesPrivate, keys.first, keys.last);
             rows.next();) {
            if (Item item{rows.integer(0), 0, rows.text(1), rows.integer(2) != 0}; isWanted(item))
                m_items[kind] << std::move(item);
        }
    };
    select(Kind::Entry, "sort_key");
    if (!scope().hasRange()) {
        select(Kind::Note, "number");
        selectMemories();
    }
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
        visit(records::byId(m_sql, item.id).value(), item.depth);
    }
}

bool Selection::isWanted(const Item &item) const
{
    return (!scope().project || *scope().project == item.project) && (!scope().records || m_chosen.contains(item.id));
}

void Selection::selectMemories()
{
    QHash<QUuid, QList<std::pair<QUuid, Item>>> children;
    for (Rows rows = m_sql.query("SELECT parent, uid, id, project, hidden FROM records "
                                 "WHERE kind = ? AND state = 0 AND hidden <= ? ORDER BY number",
                                 Kind::Memory, m_seesPrivate);
         rows.next();) {
        children[rows.uuid(0)].append({rows.uuid(1), Item{rows.integer(2), 0, rows.text(3), rows.integer(4) != 0}});
    }

    // A memory that is wanted brings those above it, and those below it that belong to no other project.
    QList<Item> &selected = m_items[Kind::Memory];
    const std::function<void(const QUuid &, int, bool)> descend = [&](const QUuid &parent, int depth,
                                                                      bool isBelowWanted) {
        for (auto [uid, item] : children.take(parent)) {
            const bool fitsProject = !scope().project || item.project.isEmpty() || item.project == *scope().project;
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
