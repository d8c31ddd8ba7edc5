#pragma once

#include "ui/lists/RowModel.h"
#include "ui/view/View.h"

class QSplitter;
class QStackedLayout;

namespace daybook {

class DetailPane;
class RowList;

/// What was removed, to be restored, or purged after a confirmation.
class TrashView : public View
{
    Q_OBJECT

public:
    explicit TrashView(AsyncStore &store, QWidget *parent = nullptr);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap &state) override;
    void reveal(const Record &record) override;

protected:
    void reload() override;

private:
    void present(const Page<Row> &page);
    void showSelected();
    void restoreSelected();
    void confirmPurge(const QList<RecordId> &ids, const QString &what, qint64 alsoInside = 0);
    /// With no ids it finishes one that was stopped.
    void purge(const QList<RecordId> &ids);
    void tellOfStop(const QList<RecordId> &ids, const Error &error);

    RowList *m_list;
    DetailPane *m_pane;
    QAction *m_restore;
    QAction *m_purge;
    QAction *m_emptyAll;
    QStackedLayout *m_pages;
    QSplitter *m_splitter = nullptr;
    RecordId m_remembered = 0; ///< Selected when the window was last closed.
    RecordId m_wanted = 0;     ///< To be selected once it is loaded.
    LatestRequest m_listing;
    LatestRequest m_detailing;
    LatestRequest m_searchingBackups;
};

} // namespace daybook
