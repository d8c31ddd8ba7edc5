#include "ui/tray/Tray.h"

#include "core/settings/CaptureSettings.h"
#include "ui/tray/TrayRequests.h"
#include "ui/widgets/Controls.h"

namespace daybook {

Tray::Tray(AsyncStore &store) : QSystemTrayIcon(theme::applicationIcon()), m_store(store)
{
    setToolTip(u"Daybook"_s);
    m_menu.addAction(theme::icon(Icon::Add), tr("Quick Add…"), this, &Tray::quickAddRequested);
    m_menu.addAction(theme::icon(Icon::Journal), tr("Open Daybook"), this, &Tray::openRequested);
    m_menu.addSeparator();
    m_afterRecent = m_menu.addSeparator();
    QAction *pause = m_menu.addAction(theme::icon(Icon::Pause), tr("Pause Capture"), this, &Tray::setPaused);
    pause->setObjectName(u"pauseCapture"_s);
    pause->setCheckable(true);
    m_menu.addAction(tr("Quit"), this, &Tray::quitRequested);
    setContextMenu(&m_menu);

    connect(&m_menu, &QMenu::aboutToShow, pause, [pause] { pause->setChecked(CaptureSettings::load().isPaused); });
    connect(&store, &AsyncStore::changed, this, &Tray::loadRecent);
    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            emit openRequested();
        else if (reason == MiddleClick)
            emit quickAddRequested();
    });
}

void Tray::loadRecent()
{
    m_store.run(m_loading, this, trayrequests::recentEntries(),
                [this](const EntryPage &page) { showRecent(page.entries); });
}

void Tray::showRecent(const QList<Record> &entries)
{
    qDeleteAll(std::exchange(m_recent, {}));
    for (const Record &entry : entries) {
        auto *action = new QAction(controls::menuText(entry.title), &m_menu);
        connect(action, &QAction::triggered, this, [this, id = entry.id] { emit recordRequested(id); });
        m_recent.append(action);
    }
    m_menu.insertActions(m_afterRecent, m_recent);
}

void Tray::setPaused(bool isPaused)
{
    CaptureSettings settings = CaptureSettings::load();
    settings.isPaused = isPaused;
    if (const auto saved = settings.save(); !saved)
        m_store.report(saved.error());
}

} // namespace daybook
