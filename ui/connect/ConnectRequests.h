#pragma once

#include "core/connect/OldServers.h"
#include "core/connect/Plan.h"
#include "ui/store/Request.h"

/// What connecting a client runs on the worker.
namespace daybook::connectrequests {

ReadRequest<QList<OldServer>> oldServers(Client client);
ReadRequest<QString> httpToken(bool renews);
/// Gives the backups of the files that it changed.
SlowRequest<QStringList> apply(const Plan &plan);

} // namespace daybook::connectrequests
