#pragma once

#include "ui/journal/TimelineRows.h"
#include "ui/store/AsyncStore.h"

#include <QAbstractListModel>

namespace daybook {

/// The entries that a query finds, read a page at a time off the GUI thread. A new query resets it; a change in the
/// store only inserts, removes and updates rows, so the selection stays.
class TimelineModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr qint64 PageRows = 50;

    explicit TimelineModel(AsyncStore &store, QObject *parent = nullptr);

    const TimelineQuery &query() const { return m_query; }
    /// The old rows stay until the new ones have come. `downTo` is a row that should be among them.
    void setQuery(const TimelineQuery &query, std::optional<SortKey> downTo = {});
    void refresh();

    /// Whether the rows are those of query().
    bool isCurrent() const { return !m_needsReset; }
    const TimelineRows &list() const { return m_list; }
    const TimelineRow &at(int row) const { return m_list.rows.at(row); }
    /// Whether the row is the first of its day or its section.
    bool hasHeading(int row) const;
    QString heading(int row) const;
    bool isUnfolded(int row) const { return m_query.unfolded.contains(at(row).day); }
    /// Lists the imported history of the row's day, or folds it up.
    void setUnfolded(int row, bool isUnfolded);
    QModelIndex indexOf(RecordId id) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

signals:
    /// These two enclose each reset and refresh.
    void aboutToLoad();
    void loaded(bool isNewQuery);

private:
    void load();
    void read(const TimelineSpan &span, void (TimelineModel::*take)(TimelineRows));
    void replace(TimelineRows list);
    void append(TimelineRows list);
    void updateRows(const QList<TimelineRow> &rows);

    AsyncStore &m_store;
    TimelineQuery m_query;
    TimelineRows m_list;
    std::optional<SortKey> m_downTo;
    LatestRequest m_request;
    bool m_needsReset = true;
    bool m_isReading = false;
    bool m_isStale = false;
};

} // namespace daybook
