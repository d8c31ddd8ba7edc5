#include "ui/memories/MemoryModel.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "ui/lists/RowEdits.h"
#include "ui/memories/MemoryRequests.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

#include <QMimeData>

namespace daybook {
namespace {

/// Memories that are being moved within this window.
class MovingMemories : public QMimeData
{
public:
    QList<RecordId> ids;
    QSet<QUuid> uids;
    QSet<QUuid> parents;
};

} // namespace

MemoryModel::MemoryModel(AsyncStore &store, QObject *parent) : QAbstractItemModel(parent), m_store(store) {}

void MemoryModel::refresh()
{
    auto load = m_query.isEmpty() ? memoryrequests::branches(m_opened, m_order)
                                  : memoryrequests::matches(m_query, m_order, MostMatches);
    m_store.run(m_loading, this, std::move(load),
                [this, query = m_query](const memoryrequests::LoadedBranches &loaded) {
                    emit aboutToUpdate();
                    m_matchCount = loaded.matchCount;
                    m_creators = loaded.creators;
                    m_highlight = folded(query).remove(u'"').split(u' ', Qt::SkipEmptyParts);
                    update(m_root, loaded.branches);
                    emit updated();
                });
}

void MemoryModel::update(Node &node, const Branches &branches)
{
    const QList<OutlineNode> wanted = branches.value(node.memory.uid);
    if (wanted.isEmpty() && node.children.empty())
        return;
    updateRows(node, wanted);
    bool hasChanged = false;
    for (const std::unique_ptr<Node> &child : node.children) {
        hasChanged |= child->memory != wanted[child->row];
        child->memory = wanted[child->row];
        update(*child, branches);
    }
    if (hasChanged)
        emit dataChanged(indexOf(*node.children.front()), indexOf(*node.children.back()));
}

void MemoryModel::updateRows(Node &node, const QList<OutlineNode> &wanted)
{
    QList<qint64> before;
    QList<qint64> after;
    for (const std::unique_ptr<Node> &child : node.children)
        before.append(child->memory.id);
    for (const OutlineNode &memory : wanted)
        after.append(memory.id);
    const RowEdits edits = RowEdits::between(before, after);

    auto &children = node.children;
    const auto renumberFrom = [&](int first) {
        for (int row = first; row < std::ssize(children); ++row)
            children[row]->row = row;
    };
    for (const RowEdits::Run &run : edits.removals) {
        beginRemoveRows(indexOf(node), run.first, run.last());
        for (int row = run.first; row <= run.last(); ++row)
            forget(*children[row]);
        children.erase(children.begin() + run.first, children.begin() + run.first + run.count);
        renumberFrom(run.first);
        endRemoveRows();
    }
    for (const RowEdits::Run &run : edits.insertions) {
        std::vector<std::unique_ptr<Node>> added;
        for (const OutlineNode &memory : wanted.mid(run.first, run.count)) {
            added.push_back(std::make_unique<Node>(Node{memory, &node}));
            m_nodes.insert(memory.uid, added.back().get());
        }
        beginInsertRows(indexOf(node), run.first, run.last());
        children.insert(children.begin() + run.first, std::move_iterator(added.begin()),
                        std::move_iterator(added.end()));
        renumberFrom(run.first);
        endInsertRows();
    }
}

void MemoryModel::forget(const Node &node)
{
    // A memory that moved may have its new node already.
    if (m_nodes.value(node.memory.uid) == &node)
        m_nodes.remove(node.memory.uid);
    for (const std::unique_ptr<Node> &child : node.children)
        forget(*child);
}

const MemoryModel::Node &MemoryModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<const Node *>(index.constInternalPointer()) : m_root;
}

QModelIndex MemoryModel::indexOf(const Node &node) const
{
    return node.parent ? createIndex(node.row, 0, &node) : QModelIndex();
}

QModelIndex MemoryModel::indexOf(const QUuid &memory) const
{
    return indexOf(*m_nodes.value(memory, &m_root));
}

QString MemoryModel::creator(const OutlineNode &memory) const
{
    return memoryrequests::creatorName(m_creators, memory);
}

QString MemoryModel::metadata(const OutlineNode &memory) const
{
    const Clock &clock = m_store.clock();
    const Access &access = memory.access;
    const QString times = access.count == 1 ? tr("once") : tr("%1 times").arg(QLocale().toString(access.count));
    const QString reads = access.last ? tr("read %1, last %2").arg(times, timelabels::ago(*access.last, clock))
                                      : tr("read %1").arg(times);
    const bool isOwn = m_creators.value(memory.id).role == Actor::Role::Window;
    const QString who = isOwn ? tr("you") : creator(memory);
    // The default says nothing of who wrote it.
    const bool namesAuthor = !memory.author.isEmpty() && memory.author != MemoryTree::defaultAuthor();
    return wording::dotted({who.isEmpty() ? QString() : tr("Added by %1").arg(who),
                            tr("changed %1").arg(timelabels::ago(memory.changedAt, clock)),
                            access.count == 0 ? tr("never read") : reads,
                            namesAuthor ? tr("attributed to %1").arg(oneLine(memory.author, 60)) : QString()});
}

QModelIndex MemoryModel::index(int row, int column, const QModelIndex &parent) const
{
    return column == 0 && row >= 0 && row < rowCount(parent) ? indexOf(*nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex MemoryModel::parent(const QModelIndex &index) const
{
    return index.isValid() ? indexOf(*nodeAt(index).parent) : QModelIndex();
}

int MemoryModel::rowCount(const QModelIndex &parent) const
{
    return int(nodeAt(parent).children.size());
}

bool MemoryModel::hasChildren(const QModelIndex &parent) const
{
    return rowCount(parent) > 0 || (!m_matchCount && at(parent).childCount > 0);
}

bool MemoryModel::canFetchMore(const QModelIndex &parent) const
{
    return !m_matchCount && at(parent).childCount > 0 && !m_opened.contains(at(parent).uid);
}

void MemoryModel::fetchMore(const QModelIndex &parent)
{
    if (!canFetchMore(parent))
        return;
    m_opened.insert(at(parent).uid);
    refresh();
}

QVariant MemoryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return at(index).name;
    case Qt::ToolTipRole:
        return controls::toolTipText(at(index).name + u'\n' + metadata(at(index)));
    case Qt::AccessibleDescriptionRole:
        return metadata(at(index));
    default:
        return {};
    }
}

bool MemoryModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const QString name = value.toString();
    if (!index.isValid() || role != Qt::EditRole || name == at(index).name)
        return false;
    m_store.runUndoable(tr("Renamed to “%1”").arg(oneLine(name, 40)), memoryrequests::rename(at(index).id, name));
    return true;
}

Qt::ItemFlags MemoryModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
           | Qt::ItemIsDropEnabled;
}

QStringList MemoryModel::mimeTypes() const
{
    return {u"application/x-daybook-memories"_s};
}

QMimeData *MemoryModel::mimeData(const QModelIndexList &indexes) const
{
    auto *moving = new MovingMemories;
    moving->setData(mimeTypes().first(), {});
    for (const QModelIndex &index : indexes)
        moving->uids.insert(at(index).uid);
    for (const QModelIndex &index : indexes) {
        QModelIndex above = index.parent();
        while (above.isValid() && !moving->uids.contains(at(above).uid))
            above = above.parent();
        if (above.isValid()) // It goes along with its ancestor.
            continue;
        moving->ids.append(at(index).id);
        moving->parents.insert(at(index.parent()).uid);
    }
    return moving;
}

bool MemoryModel::canDropMimeData(const QMimeData *data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                  const QModelIndex &parent) const
{
    const auto *moving = dynamic_cast<const MovingMemories *>(data);
    if (!moving || moving->ids.isEmpty() || moving->parents == QSet{at(parent).uid})
        return false;
    for (QModelIndex above = parent; above.isValid(); above = above.parent()) {
        if (moving->uids.contains(at(above).uid))
            return false;
    }
    return true;
}

bool MemoryModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                               const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    const QString message =
        parent.isValid() ? tr("Moved into “%1”").arg(oneLine(at(parent).name, 40)) : tr("Moved to the top level");
    m_store.runUndoable(message, memoryrequests::move(static_cast<const MovingMemories *>(data)->ids, at(parent).uid));
    return true;
}

} // namespace daybook
