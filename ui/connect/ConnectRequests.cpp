#include "ui/connect/ConnectRequests.h"
#include "core/connect/HttpToken.h"

namespace daybook::connectrequests {

ReadRequest<QList<OldServer>> oldServers(Client client)
{
    return [client](Store &) { return oldServersIn(client); };
}

ReadRequest<QString> httpToken(bool renews)
{
    return [renews](Store &store) {
        const HttpToken token(store.path());
        return renews ? token.renew() : token.get();
    };
}

SlowRequest<QStringList> apply(const Plan &plan)
{
    return [plan](Store &store) { return plan.apply(store.clock()); };
}

} // namespace daybook::connectrequests
