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

WriteRequest<> setProjectExcluded(const QString &project, bool isExcluded)
{
    return [project, isExcluded](Store &store) { return sync::setProjectExcluded(store, project, isExcluded); };
}

SlowRequest<sync::Report> run()
{
    return [](Store &store, const std::stop_token &stop) { return sync::run(store, {.task = {stop}}); };
}

SlowRequest<sync::Report> setUp(const QString &remote)
{
    return [remote](Store &store, const std::stop_token &stop) {
        return sync::run(store, {.remote = remote, .task = {stop}});
    };
}

SlowRequest<sync::Report> turnOff()
{
    return [](Store &store, const std::stop_token &stop) -> Result<sync::Report> {
        RETURN_IF_FAILED(sync::turnOff(store, {.task = {stop}}));
        return sync::Report();
    };
}

} // namespace daybook::syncrequests
