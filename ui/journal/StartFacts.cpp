#include "ui/journal/StartFacts.h"

#include "core/connect/Connections.h"
#include "core/sync/Choices.h"

namespace daybook {

Result<StartFacts> readStartFacts(Store &store)
{
    const Result<Origin> origin = originOf(store);
    RETURN_IF_FAILED(origin);
    const auto syncs = sync::hasRemote(store);
    RETURN_IF_FAILED(syncs);

    StartFacts facts{.origin = *origin, .syncs = *syncs};
    const Launch launch = Launch::current(store.path());
    for (const Client client : AllClients) {
        if (connections::status(client, launch).state == ConnectionStatus::State::Connected)
            facts.connectedClients << clientName(client);
    }
    return facts;
}

} // namespace daybook
