#pragma once

#include "core/memory/Outline.h"
#include "ui/store/AsyncStore.h"

#include <QAbstractItemModel>

namespace daybook {

/// The memory tree. A branch is loaded when it is first opened; with a filter, the tree is the matches and their
/// ancestors. Renaming and dropping write to the store, and the rows follow at the next refresh().
class MemoryModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    static constexpr qint64 MostMatches = 500;

    explicit MemoryModel(AsyncStore &store, QObject *parent = nullptr);

    // These take effect at the next refresh().
    void setOrder(Outline::Order order) { m_order = order; }
    void setFilter(const QString &query) { m_query = query.trimmed(); }
    void open(const QSet<QUuid> &branches) { m_opened += branches; }

    void refresh();

    Outline::Order order() const { return m_order; }
    /// How many memories the rows that are shown matched, up to one past MostMatches. Nothing without a filter.
    std::optional<qint64> matchCount() const { return m_matchCount; }
    /// Folded text to mark in the rows.
    const QStringList &highlight() const { return m_highlight; }

    const OutlineNode &at(const QModelIndex &index) const { return nodeAt(index).memory; }
    QModelIndex indexOf(const QUuid &memory) const;
    /// Who added a memory, as the change log has it. Its `author` is only what that writer claimed.
    QString creator(const OutlineNode &memory) const;
    /// Who added a memory, when it changed, and how much it has been read.
    QString metadata(const OutlineNode &memory) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return 1; }
    bool hasChildren(const QModelIndex &parent = {}) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    void aboutToUpdate();
    void updated();

private:
    struct Node
    {
        OutlineNode memory;
        Node *parent = nullptr;
        int row = 0;
        std::vector<std::unique_ptr<Node>> children;
    };

    const Node &nodeAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Node &node) const;
    void update(Node &node, const Branches &branches);
    void updateRows(Node &node, const QList<OutlineNode> &wanted);
    void forget(const Node &node);

    AsyncStore &m_store;
    Node m_root;
    QHash<QUuid, const Node *> m_nodes;
    QHash<RecordId, Actor> m_creators;
    QSet<QUuid> m_opened{QUuid()};
    Outline::Order m_order = Outline::Order::AsAdded;
    QString m_query;
    QStringList m_highlight;
    std::optional<qint64> m_matchCount;
    LatestRequest m_loading;
};

} // namespace daybook
