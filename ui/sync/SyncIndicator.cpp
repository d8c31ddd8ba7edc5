#include "ui/sync/SyncIndicator.h"

#include "ui/sync/SyncWording.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Wording.h"

namespace daybook {

SyncIndicator::SyncIndicator(AsyncStore &store, QWidget *parent)
    : QToolButton(parent), m_store(store), m_scheduler(SyncScheduler::of(store))
{
    setObjectName(u"syncIndicator"_s);
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFont(theme::font(theme::Text::Secondary));
    hide();

    connect(&m_scheduler, &SyncScheduler::changed, this, &SyncIndicator::showState);
    connect(this, &QToolButton::clicked, this, &SyncIndicator::follow);
    QMetaObject::invokeMethod(this, &SyncIndicator::showState, Qt::QueuedConnection);
}

void SyncIndicator::showState()
{
    const sync::Status &status = m_scheduler.status();
    QString text = syncHeadline(m_scheduler);
    if (status.conflicts > 0)
        text += u" · "_s + wording::quantity(status.conflicts, tr("%1 conflict"), tr("%1 conflicts"));
    QString details = syncDetails(status, m_store.clock());
    if (status.problem)
        details += u'\n' + status.problem->message;

    const bool needsThePerson = status.health() == sync::Status::Health::NeedsAttention || status.conflicts > 0;
    setIcon(theme::icon(needsThePerson ? Icon::Warning : Icon::Sync));
    setText(text);
    setToolTip(controls::toolTipText(details));
    setAccessibleName(text);
    setAccessibleDescription(details);
    setVisible(status.health() != sync::Status::Health::Off);
}

void SyncIndicator::follow()
{
    if (m_scheduler.status().health() == sync::Status::Health::NeedsAttention)
        emit settingsRequested();
    else if (m_scheduler.status().conflicts > 0)
        emit conflictsRequested();
    else if (!m_scheduler.isRunning())
        m_scheduler.syncNow();
}

} // namespace daybook
