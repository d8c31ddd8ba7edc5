#pragma once

#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"

#include <QAbstractListModel>

#include <optional>

namespace daybook {

/// A row of the lists of notes, changes, removed records and backups, already put into words.
struct Row
{
    qint64 key = 0;
    QString section; ///< Shown above the first row that has it.
    std::optional<Icon> icon;
    QColor theme::Colors::*tint = &theme::Colors::secondary;
    QString title;
    QString project;
    QString detail;
    QString time;
    QString badge;
    bool isPrivate = false;
    bool isPinned = false;
    bool isConfirmed = false;
    bool isDimmed = false;
    bool isNew = false;
    std::optional<bool> isTicked; ///< It has a box, in place of an icon.

    bool operator==(const Row &) const = default;
};

/// The first rows of a list. To get more, it asks its owner to load a longer start of that list: rows that others add
/// in the meantime can then be neither missed nor shown twice.
class RowModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr qint64 PageRows = 100;

    using QAbstractListModel::QAbstractListModel;

    /// How many rows the owner should load.
    qint64 limit() const { return m_limit; }
    void setRows(const QList<Row> &rows, bool hasMore);
    /// Asks the owner for all the rest.
    void fetchAll();
    /// Back to no rows and one page.
    void clear();

    const Row &at(int row) const { return m_rows.at(row); }
    QModelIndex indexOf(qint64 key) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

signals:
    /// limit() has grown.
    void moreWanted();

private:
    QList<Row> m_rows;
    qint64 m_limit = PageRows;
    bool m_hasMore = false;
};

} // namespace daybook
