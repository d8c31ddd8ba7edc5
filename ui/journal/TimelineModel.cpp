#include "ui/journal/TimelineModel.h"

#include "ui/journal/JournalRequests.h"
#include "ui/lists/RowEdits.h"
#include "ui/widgets/TimeLabels.h"

namespace daybook {

TimelineModel::TimelineModel(AsyncStore &store, QObject *parent) : QAbstractListModel(parent), m_store(store) {}

void TimelineModel::setQuery(const TimelineQuery &query, std::optional<SortKey> downTo)
{
    m_query = query;
    m_downTo = downTo;
    m_needsReset = true;
    load();
}

void TimelineModel::refresh()
{
    // Starting again at each change would show nothing while an agent keeps writing.
    m_isStale = true;
    if (!m_isReading)
        load();
}

void TimelineModel::load()
{
    m_isStale = false;
    if (m_needsReset || m_list.rows.isEmpty())
        read({.count = PageRows, .downTo = m_downTo}, &TimelineModel::replace);
    else
        read({.count = std::max<qint64>(PageRows, rowCount()), .downTo = m_list.rows.last().key},
             &TimelineModel::replace);
}

void TimelineModel::read(const TimelineSpan &span, void (TimelineModel::*take)(TimelineRows))
{
    m_isReading = true;
    m_store.run(m_request, this, journalrequests::timeline(m_query, span), [this, take](Result<TimelineRows> list) {
        if (list) {
            (this->*take)(std::move(*list));
        } else {
            m_store.report(list.error());
            m_list.hasMore = m_isReading = false;
        }
        if (m_isStale && !m_isReading)
            load();
    });
}

void TimelineModel::replace(TimelineRows list)
{
    emit aboutToLoad();
    const bool isNewQuery = std::exchange(m_needsReset, false);
    if (isNewQuery || list.isRanked != m_list.isRanked) {
        beginResetModel();
        m_list = std::move(list);
        endResetModel();
    } else {
        updateRows(list.rows);
        m_list = std::move(list);
    }
    m_isReading = false;
    emit loaded(isNewQuery);
}

void TimelineModel::updateRows(const QList<TimelineRow> &rows)
{
    // However many runs it takes: replacing all rows would drop a selection of several.
    const RowEdits edits =
        RowEdits::between(m_list.rows, rows, &TimelineRow::id, std::numeric_limits<qsizetype>::max());
    for (const RowEdits::Run &run : edits.removals) {
        beginRemoveRows({}, run.first, run.last());
        m_list.rows.remove(run.first, run.count);
        endRemoveRows();
    }
    for (const RowEdits::Run &run : edits.insertions) {
        beginInsertRows({}, run.first, run.last());
        m_list.rows.insert(run.first, run.count, {});
        std::copy_n(rows.begin() + run.first, run.count, m_list.rows.begin() + run.first);
        endInsertRows();
    }
    for (int row = 0; row < rows.size(); ++row) {
        if (at(row) != rows[row]) {
            m_list.rows[row] = rows[row];
            emit dataChanged(index(row), index(row));
        }
    }
}

void TimelineModel::append(TimelineRows list)
{
    // Ranked rows are paged by offset, and may have shifted since the page before.
    if (m_list.isRanked)
        list.rows.removeIf([this](const TimelineRow &row) { return indexOf(row.id).isValid(); });
    if (list.isRanked != m_list.isRanked)
        list = {};
    if (!list.rows.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(list.rows.size()) - 1);
        m_list.rows += list.rows;
        endInsertRows();
    }
    m_list.hasMore = list.hasMore;
    m_isReading = false;
}

bool TimelineModel::hasHeading(int row) const
{
    if (row == 0 || m_list.isRanked)
        return !m_list.isRanked;
    return at(row - 1).section != at(row).section || (at(row).section.isEmpty() && at(row - 1).day != at(row).day);
}

QString TimelineModel::heading(int row) const
{
    return at(row).section.isEmpty() ? timelabels::day(at(row).day, m_store.clock()) : at(row).section;
}

void TimelineModel::setUnfolded(int row, bool isUnfolded)
{
    if (isUnfolded == this->isUnfolded(row) || (isUnfolded && at(row).folded.isEmpty()))
        return;
    if (isUnfolded)
        m_query.unfolded.insert(at(row).day);
    else
        m_query.unfolded.remove(at(row).day);
    load();
}

QModelIndex TimelineModel::indexOf(RecordId id) const
{
    const auto found = std::ranges::find(m_list.rows, id, &TimelineRow::id);
    return found == m_list.rows.end() ? QModelIndex() : index(int(found - m_list.rows.begin()));
}

int TimelineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_list.rows.size());
}

QVariant TimelineModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const TimelineRow &row = at(index.row());
    if (role == Qt::DisplayRole)
        return row.title;
    if (role == Qt::AccessibleDescriptionRole) {
        QStringList parts{heading(index.row()),
                          hasHeading(index.row()) ? row.folded : QString(),
                          row.author,
                          row.isPrivate ? tr("Private") : QString(),
                          row.isPinned ? tr("Pinned") : QString(),
                          row.time,
                          row.status,
                          row.isConfirmed ? tr("Confirmed") : QString(),
                          row.project,
                          row.tags.join(u' '),
                          row.snippet};
        parts.removeAll(QString());
        return parts.join(u", "_s);
    }
    return {};
}

bool TimelineModel::canFetchMore(const QModelIndex &parent) const
{
    return !parent.isValid() && m_list.hasMore && !m_isReading && !m_needsReset;
}

void TimelineModel::fetchMore(const QModelIndex &parent)
{
    if (!canFetchMore(parent))
        return;
    if (m_list.isRanked)
        read({.count = PageRows, .offset = rowCount()}, &TimelineModel::append);
    else
        read({.count = 2 * PageRows, .before = m_list.rows.last().key}, &TimelineModel::append);
}

} // namespace daybook
