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

Result<QString> Session::project() const
{
    return Projects(store, caller()).detect(folder);
}

QString Session::absolutePath(const QString &path) const
{
    return paths::expand(path, folder);
}

} // namespace daybook::mcp
