#include "core/sync/Choices.h"

#include "core/sync/Settings.h"

namespace daybook::sync {

Result<bool> hasRemote(Store &store)
{
    return store.read([](Connection &sql) -> Result<bool> { return !remoteOf(sql).isEmpty(); });
}

Result<ProjectChoices> projectChoices(Store &store)
{
    return store.read([](Connection &sql) -> Result<ProjectChoices> {
        return ProjectChoices{projectsToChooseFrom(sql), excludedProjects(sql)};
    });
}

} // namespace daybook::sync
