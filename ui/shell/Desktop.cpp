#include "ui/shell/Desktop.h"

#include "core/platform/System.h"
#include "core/wiring/WiredStore.h"
#include "ui/editor/EditSession.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/ShellRequests.h"
#include "ui/shell/StatusLine.h"
#include "ui/sync/SyncScheduler.h"

#include <QGuiApplication>
#include <QTimer>

namespace daybook {
namespace {

void bringToFront(QWidget &window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

Desktop::Desktop(const StoreOptions &options, const Clock &clock, Preferences &preferences)
    : m_preferences(preferences),
      m_store(options, clock),
      m_backup(options, clock, allListeners),
      m_endpoint(options, clock),
      m_window(m_store, preferences),
      m_tray(m_store)
{
    connect(&m_window, &MainWindow::quickAddRequested, this, &Desktop::showQuickAdd);
    connect(&m_window, &MainWindow::quitRequested, this, &Desktop::finished);
    connect(&m_window, &MainWindow::closed, this, &Desktop::finishIfOutOfReach, Qt::QueuedConnection);
    connect(&m_tray, &Tray::openRequested, this, &Desktop::showWindow);
    connect(&m_tray, &Tray::quickAddRequested, this, &Desktop::showQuickAdd);
    connect(&m_tray, &Tray::quitRequested, this, &Desktop::finished);
    connect(&m_tray, &Tray::recordRequested, this, [this](RecordId id) {
        showWindow();
        m_window.pages().showRecord(id);
    });
    connect(&m_store, &AsyncStore::changed, this, [this] {
        m_backup.poke();
        EditSession::discardPurgedDrafts(m_store);
    });
    connect(&m_store, &AsyncStore::reopened, this, [this] { EditSession::recoverDrafts(m_store); });
    connect(&m_store.notifier(), &Notifier::failed, this, [this](const Error &error) {
        if (!isOnShow())
            m_tray.showMessage(u"Daybook"_s, error.message, QSystemTrayIcon::Warning);
    });
    connect(&m_endpoint, &mcp::Endpoint::clientsChanged, this, &Desktop::showClients);

    const auto followPreferences = [this] { m_tray.setVisible(m_preferences.usesTray()); };
    connect(&preferences, &Preferences::changed, this, followPreferences);
    followPreferences();
    connect(&preferences, &Preferences::quickAddPressed, this, &Desktop::showQuickAdd);
    preferences.claimQuickAddKeys();

    if (ThisSystem == System::Windows) // At logout it ends the process straight after this.
        connect(qApp, &QCoreApplication::aboutToQuit, this, &Desktop::wrapUp);
    if (ThisSystem == System::Mac) {
        // A click in the Dock makes the app active again. So does its start, which may be in the background.
        connect(qApp, &QGuiApplication::applicationStateChanged, this,
                [this, start = QDeadlineTimer(3s)](Qt::ApplicationState state) {
                    if (state == Qt::ApplicationActive && start.hasExpired() && !isOnShow())
                        showWindow();
                });
    }

    // A tray may come late at login, or never, or go away.
    auto *watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [this] {
        if (!isOnShow() && !hasTray())
            showWindow();
        else if (m_window.isVisible())
            showClients();
    });
    watch->start(5s);

    // `daybook serve` may be serving this store already, which is as good.
    if (const auto listening = m_endpoint.listen(); !listening && listening.error().code != ErrorCode::Conflict)
        m_store.report(listening.error());
    EditSession::recoverDrafts(m_store);
}

Desktop::~Desktop()
{
    wrapUp();
}

void Desktop::wrapUp()
{
    if (std::exchange(m_isWrappedUp, true))
        return;
    disconnect(&m_store, nullptr, this, nullptr);
    disconnect(&m_store.notifier(), nullptr, this, nullptr);
    disconnect(&m_endpoint, nullptr, this, nullptr);
    if (m_window.isVisible())
        m_window.close();
    m_store.finishWrites();
    SyncScheduler::of(m_store).handOverUnsent();
}

void Desktop::take(SingleInstance::Request request)
{
    if (request == SingleInstance::Request::Window)
        showWindow();
    else if (request == SingleInstance::Request::QuickAdd)
        showQuickAdd();
}

void Desktop::showWindow()
{
    bringToFront(m_window);
    showClients();
}

void Desktop::showQuickAdd()
{
    if (!m_quickAdd) {
        m_quickAdd = std::make_unique<QuickAdd>(m_store);
        connect(m_quickAdd.get(), &QuickAdd::finished, this, &Desktop::finishIfOutOfReach, Qt::QueuedConnection);
    }
    bringToFront(*m_quickAdd);
}

void Desktop::showClients()
{
    m_store.run(this, shellrequests::clientsOnStdio(), [this](QList<Presence::Client> clients) {
        for (const mcp::ConnectedClient &client : m_endpoint.clients())
            clients.append({client.name, client.folder});
        QStringList names;
        QStringList details;
        for (const auto &[name, folder] : std::as_const(clients)) {
            names += Caller::agent(name).actor.displayName();
            details += folder.isEmpty() ? names.last() : tr("%1, in %2").arg(names.last(), folder);
        }
        m_window.statusLine().showClients(names, details);
    });
}

bool Desktop::hasTray() const
{
    return m_tray.isVisible() && QSystemTrayIcon::isSystemTrayAvailable();
}

bool Desktop::isOnShow() const
{
    return m_window.isVisible() || (m_quickAdd && m_quickAdd->isVisible());
}

void Desktop::finishIfOutOfReach()
{
    if (!isOnShow() && !hasTray())
        emit finished();
}

} // namespace daybook
