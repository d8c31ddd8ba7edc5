#include "ui/journal/JournalRequests.h"

#include "core/connect/Connections.h"
#include "core/journal/Journal.h"
#include "core/sync/Choices.h"

namespace daybook::journalrequests {

ReadRequest<TimelineRows> timeline(const TimelineQuery &query, const TimelineSpan &span)
{
    return [query, span](Store &store, const std::stop_token &stop) { return readTimeline(store, query, span, stop); };
}

ReadRequest<QList<RecordId>> allListedBy(const TimelineQuery &query)
{
    return [query](Store &store, const std::stop_token &stop) { return idsListedBy(store, query, stop); };
}

ReadRequest<QList<ActiveFilter>> worthDropping(const QList<ActiveFilter> &filters)
{
    return [filters](Store &store, const std::stop_token &stop) -> Result<QList<ActiveFilter>> {
        QList<ActiveFilter> helpful = filters;
        helpful.removeIf([&](const ActiveFilter &filter) {
            const auto found = readTimeline(store, filter.without, {.count = 1}, stop);
            return !found || found->rows.isEmpty();
        });
        return helpful;
    };
}

ReadRequest<StartFacts> startFacts()
{
    return [](Store &store) -> Result<StartFacts> {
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
    };
}

ChangeRequest<Changed> editEach(const QList<RecordId> &ids, const std::function<Patch(const Record &)> &patchFor)
{
    return [ids, patchFor](Store &store) { return Records(store, Caller::window()).editEach(ids, patchFor); };
}

ChangeRequest<Changed> markCurrent(const QList<RecordId> &ids)
{
    return [ids](Store &store) { return Journal(store, Caller::window()).markCurrent(ids); };
}

ChangeRequest<Changed> renameTag(const QString &from, const QString &to)
{
    return [from, to](Store &store) { return Journal(store, Caller::window()).renameTag(from, to); };
}

ChangeRequest<Changed> renameProject(const QString &from, const QString &to)
{
    return [from, to](Store &store) { return Journal(store, Caller::window()).renameProject(from, to); };
}

ChangeRequest<Changed> removeProject(const QString &project)
{
    return [project](Store &store) { return Journal(store, Caller::window()).removeProject(project); };
}

} // namespace daybook::journalrequests
