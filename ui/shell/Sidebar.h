#pragma once

#include "core/search/Search.h"
#include "ui/shell/Overview.h"
#include "ui/shell/PageId.h"

#include <QWidget>

namespace daybook {

class SidebarList;

/// The window's pages, and below them the journal's projects and tags as filters.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    void showPage(PageId page);
    void showOverview(const Overview &overview);
    void showFilter(const EntryFilter &filter);
    void showSavedSearches(const QStringList &searches);

signals:
    void pageRequested(daybook::PageId page);
    void filterRequested(const daybook::EntryFilter &filter);
    void renameProjectRequested(const QString &project);
    void removeProjectRequested(const QString &project);
    void renameTagRequested(const QString &tag);
    void savedSearchesEdited(const QStringList &searches);

protected:
    void changeEvent(QEvent *event) override;

private:
    void showPages();
    void showFacets();
    void trigger(const QModelIndex &index);
    void showMenu(const QPoint &position);

    SidebarList *m_pages;
    SidebarList *m_facets;
    PageId m_page = PageId::Journal;
    QList<PageId> m_rowPages; ///< What each row leads to: of a group, the page that was last shown.
    QStringList m_savedSearches;
    Overview m_overview;
    EntryFilter m_filter;
    bool m_showsAllProjects = false;
    bool m_showsAllTags = false;
};

} // namespace daybook
