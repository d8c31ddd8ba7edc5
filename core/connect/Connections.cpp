#include "core/connect/Connections.h"

#include "core/connect/ClaudeCode.h"
#include "core/connect/ServerList.h"
#include "core/platform/Paths.h"
#include "core/settings/StorePath.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace daybook {
namespace {

struct ClientConfig
{
    QString path;
    FileBytes bytes;
    std::optional<ServerEntry> entry;

    std::string text() const { return bytes.value_or(QByteArray()).toStdString(); }
};

Result<ClientConfig> readClientConfig(Client client)
{
    ClientConfig config{clientConfigFile(client)};
    const auto bytes = readIfPresent(config.path);
    RETURN_IF_FAILED(bytes);
    config.bytes = *bytes;
    const auto entry = serverListOf(client)->find(config.text());
    if (!entry)
        return refusalToEdit(config.path, entry.error());
    config.entry = *entry;
    return config;
}

QString commandLineOf(const ServerEntry &entry)
{
    return (QStringList(entry.command) + entry.arguments).join(u' ');
}

Result<Plan> planEntry(Client client, const std::optional<ServerEntry> &entry)
{
    const auto config = readClientConfig(client);
    RETURN_IF_FAILED(config);
    if (config->entry == entry)
        return Plan();
    const auto edited = serverListOf(client)->edited(config->text(), entry);
    if (!edited)
        return refusalToEdit(config->path, edited.error());

    Plan plan;
    plan.putUsersFile(config->path, config->bytes, QByteArray::fromStdString(*edited));
    if (config->entry)
        plan.steps.append(tr("Remove the server \"daybook\": %1").arg(commandLineOf(*config->entry)));
    if (entry)
        plan.steps.append(tr("Add the server \"daybook\": %1").arg(commandLineOf(*entry)));
    return plan;
}

Launch launchOf(const ServerEntry &entry)
{
    const qsizetype option = entry.arguments.indexOf(u"--db"_s);
    return {entry.command.contains(u'/') ? entry.command : QStandardPaths::findExecutable(entry.command),
            settings::storePath(option < 0 ? QString() : entry.arguments.value(option + 1))};
}

} // namespace

QString ConnectionStatus::text() const
{
    switch (state) {
    case State::NotFound:
        return tr("Not found on this computer");
    case State::NotConnected:
        return tr("Not connected");
    case State::Connected:
        return tr("Connected");
    default:
        return detail;
    }
}

ConnectionStatus ConnectionStatus::comparing(const Launch &actual, const Launch &wanted)
{
    const QFileInfo program(actual.program);
    if (!program.isFile() || !program.isExecutable())
        return {State::Broken, tr("Starts a program that is not there: %1").arg(actual.program)};
    if (paths::storeKey(actual.store) != paths::storeKey(wanted.store))
        return {State::Differs, tr("Uses another store: %1").arg(actual.store)};
    if (program.canonicalFilePath() != QFileInfo(wanted.program).canonicalFilePath())
        return {State::Differs, tr("Starts another copy of Daybook: %1").arg(actual.program)};
    return {State::Connected};
}

ConnectionStatus connections::status(Client client, const Launch &launch)
{
    using enum ConnectionStatus::State;
    if (client == Client::ClaudeCode)
        return claudecode::status(launch);
    const auto config = readClientConfig(client);
    if (!config)
        return {Unreadable, config.error().message};
    if (config->entry)
        return ConnectionStatus::comparing(launchOf(*config->entry), launch);
    return {QFile::exists(QFileInfo(config->path).path()) ? NotConnected : NotFound};
}

Result<Plan> connections::planConnect(Client client, const Launch &launch, std::optional<bool> wantsAssistant)
{
    if (!QFileInfo(launch.program).isExecutable())
        return Error{ErrorCode::Unavailable, tr("%1 is missing. Install Daybook again.").arg(launch.program)};
    if (client == Client::ClaudeCode)
        return claudecode::planConnect(launch, wantsAssistant);
    if (wantsAssistant)
        return Error{ErrorCode::Invalid, tr("The journal-assistant agent is for claude-code alone.")};
    return planEntry(client, ServerEntry{launch.program, launch.arguments()});
}

Result<Plan> connections::planDisconnect(Client client)
{
    return client == Client::ClaudeCode ? claudecode::planDisconnect() : planEntry(client, std::nullopt);
}

} // namespace daybook
