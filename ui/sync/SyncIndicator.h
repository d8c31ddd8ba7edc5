#pragma once

#include <QToolButton>

namespace daybook {

class AsyncStore;
class SyncScheduler;

/// The state of sync, for the status line. It hides while sync is off. A click syncs now, or leads to what needs the
/// person. Making one starts the store's SyncScheduler.
class SyncIndicator : public QToolButton
{
    Q_OBJECT

public:
    explicit SyncIndicator(AsyncStore &store, QWidget *parent = nullptr);

signals:
    void settingsRequested();
    void conflictsRequested();

private:
    void showState();
    void follow();

    AsyncStore &m_store;
    SyncScheduler &m_scheduler;
};

} // namespace daybook
