#include "mcp/tools/Session.h"

#include "core/platform/Paths.h"
#include "core/projects/Projects.h"

namespace daybook::mcp {

Caller Session::caller() const
{
    Caller agent = Caller::agent(clientName);
    agent.conversation = conversation;
    return agent;
}

void Session::noteShown(const Record &record) const
{
    if (!conversation.isEmpty())
        shown.append(record);
}

void Session::noteShown(const QList<Record> &records) const
{
    for (const Record &record : records)
        noteShown(record);
}

Result<Workplace> Session::place() const
{
    if (namedProject)
        return Workplace{.folder = folder, .project = *namedProject};
    return Projects(store, caller()).locate(folder);
}

Result<QString> Session::project() const
{
    const Result<Workplace> here = place();
    RETURN_IF_FAILED(here);
    return here->project;
}

QString Session::absolutePath(const QString &path) const
{
    return paths::expand(path, folder);
}

} // namespace daybook::mcp
