#include "ui/sync/SyncRequests.h"

#include "core/sync/Settings.h"

namespace daybook::syncrequests {

ReadRequest<sync::Status> status()
{
    return [](Store &store) { return sync::status(store, Caller::window()); };
}

ReadRequest<sync::ProjectChoices> projects()
{
    return [](Store &store) { return sync::projectChoices(store); };
}

ChangeRequest<> setProjectExcluded(const QString &project, bool isExcluded)
{
    return [project, isExcluded](Store &store) { return sync::setProjectExcluded(store, project, isExcluded); };
}

LongRequest<sync::Report> run()
{
    return [](Store &store, const Task &task) { return sync::run(store, {.task = task}); };
}

LongRequest<sync::Report> setUp(const QString &remote)
{
    return [remote](Store &store, const Task &task) { return sync::run(store, {.remote = remote, .task = task}); };
}

LongRequest<sync::Report> turnOff()
{
    return [](Store &store, const Task &task) -> Result<sync::Report> {
        RETURN_IF_FAILED(sync::turnOff(store, {.task = task}));
        return sync::Report();
    };
}

} // namespace daybook::syncrequests
