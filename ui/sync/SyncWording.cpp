#include "ui/sync/SyncWording.h"

#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook {

QString syncHeadline(const SyncScheduler &scheduler)
{
    if (scheduler.isRunning())
        return tr("Syncing…");
    switch (scheduler.status().health()) {
    case sync::Status::Health::Off:
        return tr("Sync is off");
    case sync::Status::Health::Synced:
        return tr("Synced");
    case sync::Status::Health::Waiting:
        return tr("Waiting to sync");
    case sync::Status::Health::Offline:
        return tr("Offline");
    case sync::Status::Health::NeedsAttention:
        break;
    }
    return tr("Sync needs attention");
}

QString syncDetails(const sync::Status &status, const Clock &clock)
{
    QStringList parts{status.lastSuccess ? tr("Last synced %1").arg(timelabels::ago(*status.lastSuccess, clock))
                                         : tr("Not synced yet")};
    if (status.unsentChanges > 0)
        parts << tr("%1 to send").arg(wording::quantity(status.unsentChanges, tr("%1 change"), tr("%1 changes")));
    if (status.conflicts > 0)
        parts << tr("%1 in Review").arg(wording::quantity(status.conflicts, tr("%1 conflict"), tr("%1 conflicts")));
    return wording::dotted(parts);
}

} // namespace daybook
