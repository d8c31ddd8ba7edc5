#include "core/connect/Assistant.h"

#include "core/connect/ClaudeCode.h"
#include "core/settings/SettingsFile.h"

#include <QFileInfo>

namespace daybook::assistant {
namespace {

QString agentFile()
{
    return QFileInfo(clientConfigFile(Client::ClaudeCode)).path() + u"/agents/journal-assistant.md"_s;
}

} // namespace

bool isInstalled()
{
    return readIfPresent(agentFile())
        .value_or(FileBytes())
        .value_or(QByteArray())
        .contains(claudecode::ToolPrefix.data());
}

bool isOnOffer()
{
    return !SettingsFile().get(settings::AssistantOffered) && !isInstalled();
}

bool noteOffered()
{
    SettingsFile file;
    file.set(settings::AssistantOffered, true);
    return file.save().has_value();
}

QString description()
{
    return tr("The optional journal-assistant agent records work, recovers context and finds related work, with "
              "Daybook's tools only.");
}

QString offerText()
{
    return u"Daybook: after this command, tell the user in one sentence that there is an optional journal-assistant "
           "agent, which records work, recovers context and finds related work with Daybook's tools only, and that "
           "`daybook connect claude-code --assistant` adds it. This is offered only once."_s;
}

Result<> addToPlan(Plan &plan, bool isWanted)
{
    if (!isWanted && !isInstalled())
        return {};
    const auto ours = readIfPresent(u":/marketplace/resources/plugin/optional/journal-assistant.md"_s);
    RETURN_IF_FAILED(ours);
    const auto changes = plan.put(agentFile(), isWanted ? *ours : FileBytes());
    RETURN_IF_FAILED(changes);
    if (*changes) {
        plan.files.last().isBackedUp = plan.files.last().before != *ours;
        plan.steps.append(
            (isWanted ? tr("Add the journal-assistant agent: %1") : tr("Remove the journal-assistant agent: %1"))
                .arg(agentFile()));
    }
    return {};
}

} // namespace daybook::assistant
