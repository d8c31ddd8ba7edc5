#include "core/connect/Connections.h"

#include "core/connect/ClaudeCode.h"
#include "core/connect/HookList.h"
#include "core/connect/Obstacles.h"
#include "core/connect/ServerList.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/settings/StorePath.h"

#include <QDir>
#include <QFileInfo>

namespace daybook {
namespace {

struct ClientConfig
{
    QString path;
    FileBytes bytes;
    std::optional<ServerEntry> entry;

    std::string text() const { return bytes.value_or(QByteArray()).toStdString(); }
};

Result<ClientConfig> readClientConfig(Client client, const QString &path)
{
    ClientConfig config{path};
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

Result<> planEntry(Plan &plan, Client client, const QString &path, const std::optional<ServerEntry> &entry)
{
    const auto config = readClientConfig(client, path);
    RETURN_IF_FAILED(config);
    if (config->entry == entry)
        return {};
    // Until the packaged Claude Desktop has a file of its own, Windows may show it the usual one, with the user's
    // servers.
    const bool startsAsCopy = client == Client::ClaudeDesktop && !config->bytes;
    const auto edited =
        serverListOf(client)->edited(startsAsCopy ? configText(unpackagedClaudeDesktopFile()) : config->text(), entry);
    if (!edited)
        return refusalToEdit(config->path, edited.error());

    plan.putUsersFile(config->path, config->bytes, QByteArray::fromStdString(*edited));
    if (config->entry)
        plan.steps.append(tr("Remove the server \"daybook\": %1").arg(commandLineOf(*config->entry)));
    if (entry)
        plan.steps.append(tr("Add the server \"daybook\": %1").arg(commandLineOf(*entry)));
    return {};
}

Result<> planHooks(Plan &plan, Client client, const std::optional<QString> &command)
{
    const QString path = hooklist::fileOf(client);
    if (path.isEmpty())
        return {};
    // Gemini has its servers in the same file.
    const auto planned = std::ranges::find(plan.files, path, &Plan::File::path);
    const Result<FileBytes> bytes = planned == plan.files.end() ? readIfPresent(path) : planned->after;
    RETURN_IF_FAILED(bytes);
    const std::string text = bytes->value_or(QByteArray()).toStdString();
    const auto edited = hooklist::edited(client, text, command);
    if (!edited)
        return refusalToEdit(path, edited.error());
    if (*edited == text)
        return {};

    if (planned == plan.files.end())
        plan.putUsersFile(path, *bytes, QByteArray::fromStdString(*edited));
    else
        planned->after = QByteArray::fromStdString(*edited);
    plan.steps.append(command ? tr("Add hooks for the brief, hints and capture: %1").arg(*command)
                              : tr("Remove Daybook's hooks."));
    return {};
}

/// Without a launch, it takes Daybook out.
Result<Plan> planClient(Client client, const std::optional<Launch> &launch)
{
    Plan plan;
    for (const QString &path : clientConfigFiles(client)) {
        RETURN_IF_FAILED(
            planEntry(plan, client, path,
                      launch ? std::optional(ServerEntry{launch->program, launch->arguments(client)}) : std::nullopt));
    }
    RETURN_IF_FAILED(
        planHooks(plan, client, launch ? std::optional(hooklist::commandOf(client, *launch)) : std::nullopt));
    return plan;
}

Launch launchOf(const ServerEntry &entry)
{
    const qsizetype option = entry.arguments.indexOf(u"--db"_s);
    const QString command = QDir::fromNativeSeparators(entry.command);
    return {command.contains(u'/') ? command : processes::findProgram(command),
            settings::storePath(option < 0 ? QString() : entry.arguments.value(option + 1))};
}

ConnectionStatus statusOfServers(Client client, const Launch &launch)
{
    using enum ConnectionStatus::State;
    const QStringList files = clientConfigFiles(client);
    QStringList lacking;
    for (const QString &path : files) {
        const auto config = readClientConfig(client, path);
        if (!config)
            return {Unreadable, config.error().message};
        if (!config->entry) {
            lacking << path;
            continue;
        }
        if (auto compared = ConnectionStatus::comparing(launchOf(*config->entry), launch); compared.state != Connected)
            return compared;
        if (config->entry->isOff)
            return ConnectionStatus::switchedOffIn(path);
        if (client == Client::Cursor && !config->entry->arguments.contains(u"--folder"))
            return {Differs, tr("It does not tell Daybook which project is open")};
    }
    if (lacking == files)
        return {QFile::exists(QFileInfo(files.first()).path()) ? NotConnected : NotFound};
    if (!lacking.isEmpty())
        return {Differs, tr("One of its profiles lacks Daybook: %1").arg(lacking.first())};
    if (const QString hooks = hooklist::fileOf(client); !hooks.isEmpty()) {
        const std::string text = configText(hooks);
        if (hooklist::edited(client, text, hooklist::commandOf(client, launch)).value_or("?") != text)
            return {Differs, tr("It has the tools, but not the hooks for the brief, hints and capture")};
    }
    return {Connected};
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
        return detail.isEmpty() ? tr("Connected") : tr("Connected. %1").arg(detail);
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
    if (paths::real(actual.program) != paths::real(wanted.program))
        return {State::Differs, tr("Starts another copy of Daybook: %1").arg(actual.program)};
    return {State::Connected};
}

ConnectionStatus ConnectionStatus::switchedOffIn(const QString &file)
{
    return {State::Hindered, tr("The server \"daybook\" is switched off in %1.").arg(file)};
}

ConnectionStatus connections::status(Client client, const Launch &launch, const QString &folder)
{
    const ConnectionStatus setUp =
        client == Client::ClaudeCode ? claudecode::status(launch) : statusOfServers(client, launch);
    return setUp.state == ConnectionStatus::State::Connected ? statusOnceSetUp(client, folder) : setUp;
}

Result<Plan> connections::planConnect(Client client, const Launch &launch, std::optional<bool> wantsAssistant)
{
    if (!QFileInfo(launch.program).isExecutable())
        return Error{ErrorCode::Unavailable, tr("%1 is missing. Install Daybook again.").arg(launch.program)};
    if (client == Client::ClaudeCode)
        return claudecode::planConnect(launch, wantsAssistant);
    if (wantsAssistant)
        return Error{ErrorCode::Invalid, tr("The journal-assistant agent is for claude-code alone.")};
    return planClient(client, launch);
}

Result<Plan> connections::planDisconnect(Client client)
{
    return client == Client::ClaudeCode ? claudecode::planDisconnect() : planClient(client, std::nullopt);
}

} // namespace daybook
