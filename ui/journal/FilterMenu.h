#pragma once

#include "ui/journal/TimelineRows.h"

#include <QMenu>

namespace daybook {

/// What a condition such as `is:pinned` is called.
QString conditionLabel(const QString &condition);

/// The conditions that a search can be narrowed by, and the searches that were saved.
class FilterMenu final : public QMenu
{
    Q_OBJECT

public:
    explicit FilterMenu(QWidget *parent);

    void showQuery(const TimelineQuery &query);
    const QStringList &savedSearches() const { return m_saved; }
    void setSavedSearches(const QStringList &searches);

signals:
    void queryEdited(const daybook::TimelineQuery &query);
    void savedSearchesChanged(const QStringList &searches);

private:
    TimelineQuery m_query;
    QStringList m_saved;
    QAction *m_save = nullptr;
};

} // namespace daybook
