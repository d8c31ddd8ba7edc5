#include "ui/lists/RowModel.h"

#include "ui/lists/RowEdits.h"
#include "ui/widgets/Controls.h"

namespace daybook {

void RowModel::setRows(const QList<Row> &rows, bool hasMore)
{
    m_hasMore = false; // Views may ask for more in the middle of an insertion.
    const RowEdits edits = RowEdits::between(m_rows, rows, &Row::key);
    for (const RowEdits::Run &run : edits.removals) {
        beginRemoveRows({}, run.first, run.last());
        m_rows.remove(run.first, run.count);
        endRemoveRows();
    }
    for (const RowEdits::Run &run : edits.insertions) {
        beginInsertRows({}, run.first, run.last());
        m_rows.insert(run.first, run.count, {});
        std::copy_n(rows.begin() + run.first, run.count, m_rows.begin() + run.first);
        endInsertRows();
    }
    if (m_rows != rows) {
        m_rows = rows;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
    m_hasMore = hasMore;
}

void RowModel::fetchAll()
{
    m_hasMore = false;
    m_limit = std::numeric_limits<int>::max();
    emit moreWanted();
}

void RowModel::clear()
{
    setRows({}, false);
    m_limit = PageRows;
}

QModelIndex RowModel::indexOf(qint64 key) const
{
    const auto found = std::ranges::find(m_rows, key, &Row::key);
    return found == m_rows.end() ? QModelIndex() : index(int(found - m_rows.begin()));
}

int RowModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return row.title;
    case Qt::CheckStateRole:
        return row.isTicked ? QVariant(*row.isTicked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::ToolTipRole:
        return controls::toolTipText(row.title);
    case Qt::AccessibleDescriptionRole: {
        QStringList parts{row.isNew ? tr("New") : QString(), row.badge, row.project, row.detail, row.section, row.time};
        parts << (row.isPrivate ? tr("Private") : QString()) << (row.isPinned ? tr("Pinned") : QString())
              << (row.isConfirmed ? tr("Confirmed") : QString());
        parts.removeAll(QString());
        return parts.join(u", "_s);
    }
    default:
        return {};
    }
}

bool RowModel::canFetchMore(const QModelIndex &parent) const
{
    return !parent.isValid() && m_hasMore;
}

void RowModel::fetchMore(const QModelIndex &parent)
{
    if (!canFetchMore(parent))
        return;
    m_hasMore = false;
    m_limit += std::max(PageRows, m_limit / 2);
    emit moreWanted();
}

} // namespace daybook
