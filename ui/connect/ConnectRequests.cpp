#include "ui/connect/ConnectRequests.h"

namespace daybook::connectrequests {

ReadRequest<QList<OldServer>> oldServers(Client client)
{
    return [client](Store &) { return oldServersIn(client); };
}

SlowRequest<QStringList> apply(const Plan &plan)
{
    return [plan](Store &store) { return plan.apply(store.clock()); };
}

} // namespace daybook::connectrequests
