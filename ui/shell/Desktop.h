#pragma once

#include "core/backup/DailyBackup.h"
#include "mcp/transport/Endpoint.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/SingleInstance.h"
#include "ui/tray/QuickAdd.h"
#include "ui/tray/Tray.h"

namespace daybook {

/// The running app: a store's window, tray icon, quick-add box and socket endpoint. It sees to it that the app is never
/// out of reach: with no window on show and no tray, it ends.
class Desktop : public QObject
{
    Q_OBJECT

public:
    Desktop(const StoreOptions &options, const Clock &clock, Preferences &preferences);
    ~Desktop() override;

    MainWindow &window() { return m_window; }
    void take(SingleInstance::Request request);

signals:
    void finished();

private:
    /// Saves what is being typed, and hands unsent changes to a sync.
    void wrapUp();
    void showWindow();
    void showQuickAdd();
    void showClients();
    bool hasTray() const;
    bool isOnShow() const;
    void finishIfOutOfReach();

    Preferences &m_preferences;
    AsyncStore m_store;
    DailyBackup m_backup;
    mcp::Endpoint m_endpoint;
    MainWindow m_window;
    Tray m_tray;
    std::unique_ptr<QuickAdd> m_quickAdd;
    bool m_isWrappedUp = false;
};

} // namespace daybook
