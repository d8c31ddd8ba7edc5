#include "core/connect/ClaudeCode.h"

#include "core/base/Json.h"
#include "core/connect/Assistant.h"
#include "core/connect/PluginFiles.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/settings/StorePath.h"

#include <QDir>

namespace daybook::claudecode {
namespace {

constexpr QLatin1StringView PluginId("daybook@daybook");

QString marketplaceFolder()
{
    return paths::stateFolder() + u"/claude-code"_s;
}

/// The plugin's launch.sh reads this: the program on one line and the store on the next.
QString launchFile()
{
    return QFileInfo(paths::configFile()).path() + u"/claude-code"_s;
}

/// What Claude Code's user settings say about the plugin.
struct PluginSettings
{
    QString path = clientConfigFile(Client::ClaudeCode);
    FileBytes bytes;
    bool isInstalled = false;
    bool isEnabled = false;
    bool hasMarketplace = false;
    QString sourceFolder; ///< Empty if the marketplace is remote.

    bool isUnpackedByUs() const { return sourceFolder == marketplaceFolder(); }
    /// Any other copy starts through a shell script.
    bool cannotStart() const { return ThisSystem == System::Windows && hasMarketplace && !isUnpackedByUs(); }
    bool isSourceGone() const { return !sourceFolder.isEmpty() && !QFile::exists(sourceFolder); }
};

Result<PluginSettings> readPluginSettings()
{
    PluginSettings settings;
    const auto bytes = readIfPresent(settings.path);
    RETURN_IF_FAILED(bytes);
    settings.bytes = *bytes;
    const QByteArray text = bytes->value_or(QByteArray()).trimmed();
    const auto json = parseJson(text.isEmpty() ? "{}" : text.toStdString());
    if (!json || !json->is_object())
        return refusalToEdit(settings.path,
                             {ErrorCode::Damaged, json ? tr("It holds no JSON object.") : json.error().message});
    const Json &enabled = member(member(*json, "enabledPlugins"), PluginId.data());
    const Json &marketplace = member(member(*json, "extraKnownMarketplaces"), "daybook");
    settings.isInstalled = !enabled.is_null();
    settings.isEnabled = enabled == true;
    settings.hasMarketplace = !marketplace.is_null();
    settings.sourceFolder = QDir::fromNativeSeparators(textMember(member(marketplace, "source"), "path"));
    return settings;
}

Result<> planUnpacking(Plan &plan, const Launch &launch)
{
    bool changes = false;
    const QMap<QString, QByteArray> files = pluginFiles(launch);
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        const auto put = plan.put(marketplaceFolder() + name, bytes, name.endsWith(u".sh"));
        RETURN_IF_FAILED(put);
        changes = changes || *put;
    }
    if (changes)
        plan.steps.append(tr("Write the plugin to %1.").arg(marketplaceFolder()));
    return {};
}

Result<> planPluginCommands(Plan &plan, const PluginSettings &settings, const QList<QStringList> &commands)
{
    if (commands.isEmpty())
        return {};
    const QString claude = processes::findProgram(u"claude"_s);
    if (claude.isEmpty()) {
        return Error{ErrorCode::Unavailable, tr("Claude Code's `claude` program was not found. Install Claude Code, or "
                                                "put its folder on PATH, and try again.")};
    }
    if (settings.bytes) // The commands change it.
        plan.putUsersFile(settings.path, settings.bytes, *settings.bytes);
    for (const QStringList &arguments : commands) {
        plan.commands.append(QStringList{claude, u"plugin"_s} + arguments);
        plan.steps.append(tr("Run: claude plugin %1").arg(arguments.join(u' ')));
    }
    return {};
}

} // namespace

ConnectionStatus status(const Launch &launch)
{
    using enum ConnectionStatus::State;
    const auto settings = readPluginSettings();
    if (!settings)
        return {Unreadable, settings.error().message};
    if (!settings->isEnabled)
        return {settings->bytes || !processes::findProgram(u"claude"_s).isEmpty() ? NotConnected : NotFound};
    if (settings->isSourceGone())
        return {Broken, tr("The plugin's folder is gone: %1").arg(settings->sourceFolder)};
    if (settings->cannotStart())
        return {Broken, tr("This copy of the plugin needs a shell that Windows does not have")};

    const QByteArray written = readIfPresent(launchFile()).value_or(FileBytes()).value_or(QByteArray());
    const QStringList lines = QFile::decodeName(written).split(u'\n');
    const Launch actual{written.isEmpty() ? processes::findProgram(u"daybook"_s) : lines.first(),
                        settings::storePath(lines.value(1))};
    if (actual.program.isEmpty())
        return {Broken, tr("The plugin is installed, but daybook is not on PATH")};
    const ConnectionStatus compared = ConnectionStatus::comparing(actual, launch);
    Plan refresh;
    if (compared.state == Connected && settings->isUnpackedByUs()
        && (!planUnpacking(refresh, launch) || !refresh.isEmpty()))
        return {Differs, tr("The plugin is not the one that came with this Daybook")};
    return compared;
}

Result<Plan> planConnect(const Launch &launch, std::optional<bool> wantsAssistant)
{
    if (launch.program.contains(u'\n') || launch.store.contains(u'\n'))
        return Error{ErrorCode::Invalid, tr("The plugin cannot use a path that has a line break in it.")};
    const auto settings = readPluginSettings();
    RETURN_IF_FAILED(settings);

    Plan plan;
    const auto moves = plan.put(launchFile(), QFile::encodeName(launch.program + u'\n' + launch.store + u'\n'));
    RETURN_IF_FAILED(moves);
    if (*moves)
        plan.steps.append(tr("Have the plugin start %1 on the store %2.").arg(launch.program, launch.store));

    QList<QStringList> commands;
    const bool needsMarketplace = !settings->hasMarketplace || settings->isSourceGone() || settings->cannotStart();
    if (settings->cannotStart())
        commands.append({u"marketplace"_s, u"remove"_s, u"daybook"_s});
    if (needsMarketplace || settings->isUnpackedByUs())
        RETURN_IF_FAILED(planUnpacking(plan, launch));
    if (needsMarketplace)
        commands.append({u"marketplace"_s, u"add"_s, QDir::toNativeSeparators(marketplaceFolder())});
    if (needsMarketplace || !settings->isEnabled)
        commands.append({u"install"_s, PluginId});
    RETURN_IF_FAILED(planPluginCommands(plan, *settings, commands));
    if (wantsAssistant)
        RETURN_IF_FAILED(assistant::addToPlan(plan, *wantsAssistant));
    return plan;
}

Result<Plan> planDisconnect()
{
    const auto settings = readPluginSettings();
    RETURN_IF_FAILED(settings);
    Plan plan;
    QList<QStringList> commands;
    if (settings->hasMarketplace) // This uninstalls the plugin too.
        commands.append({u"marketplace"_s, u"remove"_s, u"daybook"_s});
    else if (settings->isInstalled)
        commands.append({u"uninstall"_s, PluginId});
    RETURN_IF_FAILED(planPluginCommands(plan, *settings, commands));
    RETURN_IF_FAILED(assistant::addToPlan(plan, false));

    const auto forgets = plan.put(launchFile(), FileBytes());
    RETURN_IF_FAILED(forgets);
    if (*forgets)
        plan.steps.append(tr("Remove %1.").arg(launchFile()));
    if (QFile::exists(marketplaceFolder())) {
        plan.obsoleteFolder = marketplaceFolder();
        plan.steps.append(tr("Remove %1.").arg(marketplaceFolder()));
    }
    return plan;
}

} // namespace daybook::claudecode
