#pragma once

#include "ui/store/AsyncStore.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace daybook {

/// The tray icon and its menu: quick add, the window, the newest entries, and pausing capture.
class Tray : public QSystemTrayIcon
{
    Q_OBJECT

public:
    explicit Tray(AsyncStore &store);

signals:
    void quickAddRequested();
    void openRequested();
    void recordRequested(daybook::RecordId record);
    void quitRequested();

private:
    void loadRecent();
    void showRecent(const QList<Record> &entries);
    void setPaused(bool isPaused);

    AsyncStore &m_store;
    QMenu m_menu;
    QAction *m_afterRecent;
    QList<QAction *> m_recent;
    LatestRequest m_loading;
};

} // namespace daybook
