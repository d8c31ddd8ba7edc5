#pragma once

#include "ui/connect/HttpService.h"
#include "ui/shell/PageId.h"
#include "ui/view/View.h"

#include <QStackedWidget>

namespace daybook {

class JournalView;
class Preferences;

/// The window's views, each made when it is first shown, and the ways that lead from one to another.
class Pages : public QStackedWidget
{
    Q_OBJECT

public:
    /// `state` is what saveState() once gave.
    Pages(AsyncStore &store, Preferences &preferences, QVariantMap state, QWidget *parent = nullptr);

    QVariantMap saveState() const;

    PageId current() const { return m_current; }
    View &view(PageId page);
    JournalView &journal();

    void showPage(PageId page);
    void showJournal(const EntryFilter &filter);
    /// In the view of its kind, or in the trash.
    void showRecord(RecordId id);
    void showHistory(RecordId id);
    void showSyncSettings();

    /// In the current view if it can, and otherwise in the journal.
    void createRecord();
    void focusSearch();
    void copyAsMarkdown();

signals:
    void pageShown(daybook::PageId page);

private:
    View *make(PageId page);
    void reveal(RecordId id, std::optional<PageId> page);

    AsyncStore &m_store;
    Preferences &m_preferences;
    HttpService m_http; ///< Settings shows it, but it serves whether or not that page has been made.
    QVariantMap m_state;
    std::array<View *, AllPages.size()> m_views{};
    PageId m_current = PageId::Journal;
    LatestRequest m_revealing;
};

} // namespace daybook
