#pragma once

#include "ui/activity/Feed.h"
#include "ui/view/View.h"

class QLabel;
class QLineEdit;
class QSplitter;
class QStackedLayout;
class QToolButton;

namespace daybook {

class DetailPane;
class RowList;
class Segments;

/// Who changed what and when, with the difference and the way back. It also shows one record's versions.
class ActivityView : public View
{
    Q_OBJECT

public:
    explicit ActivityView(AsyncStore &store, QWidget *parent = nullptr);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;
    /// Shows the record's versions.
    void reveal(const Record &record) override;
    bool focusSearch() override;

protected:
    void reload() override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *buildListPane();
    void connectActions();
    /// Switches, and loads the list.
    void goTo(Feed::Subject subject, RecordId record = 0);
    void switchTo(Feed::Subject subject, RecordId record = 0);
    void present(const Feed::Listing &listing);
    void loadItem();
    void showItem(const Feed::Item &item);
    QWidget *buildFilters();

    QToolButton *m_back;
    QLabel *m_title;
    Segments *m_whose;
    QLineEdit *m_search;
    QWidget *m_filters = nullptr;
    RowList *m_list;
    DetailPane *m_pane;
    QAction *m_revert;
    QAction *m_restore;
    QAction *m_open;
    QAction *m_versions;
    QStackedLayout *m_pages;
    QSplitter *m_splitter = nullptr;

    Feed m_feed;
    Feed::Item m_item;         ///< What the pane shows, and so what its buttons act on.
    ChangeId m_lastChange = 0; ///< The row to come back to.
    ChangeId m_shownUpTo = 0;
    LatestRequest m_listing;
    LatestRequest m_detailing;
};

} // namespace daybook
