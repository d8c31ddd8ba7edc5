#include "core/connect/Obstacles.h"

#include "core/connect/HookList.h"
#include "core/connect/ServerList.h"
#include "core/platform/Paths.h"
#include "core/projects/Repository.h"

#include <QDir>
#include <QRegularExpression>

namespace daybook {
namespace {

using LinkState = ConnectionStatus::State;

bool listsDaybook(const Json &names)
{
    return names.is_array() && std::ranges::count(names, Json("daybook")) > 0;
}

ConnectionStatus withoutHooks(const QString &setting, const QString &file)
{
    return {
        LinkState::Hindered,
        tr("It has the tools but no brief, hints or capture, because %1 in %2 turns hooks off.").arg(setting, file)};
}

ConnectionStatus statusInClaudeCode(const QString &folder)
{
    QStringList files{clientConfigFile(Client::ClaudeCode)};
    if (!folder.isEmpty()) {
        const auto repository = Repository::containing(folder);
        const QString project = (repository ? repository->workTree : folder) + u"/.claude"_s;
        files = QStringList{project + u"/settings.local.json"_s, project + u"/settings.json"_s} + files;
    }
    for (const QString &file : std::as_const(files)) {
        const Json settings = configJson(file);
        if (const Json &isOff = member(settings, "disableAllHooks"); isOff.is_boolean())
            return isOff == true ? withoutHooks(u"disableAllHooks"_s, file) : ConnectionStatus{LinkState::Connected};
    }
    return {LinkState::Connected};
}

ConnectionStatus statusInCodex()
{
    static const QRegularExpression wordStart(u"(?<=[a-z])(?=[A-Z])"_s);
    const QString file = clientConfigFile(Client::Codex);
    const Json config = tomlAsJson(configText(file));
    for (const char *feature : {"hooks", "codex_hooks"}) {
        if (member(member(config, "features"), feature) == false)
            return withoutHooks(u"features."_s + QLatin1StringView(feature), file);
    }
    // Whether a noted hash is still that of the hook, only Codex can tell.
    const QString hooks = hooklist::fileOf(Client::Codex);
    for (QString place : hooklist::placesIn(configText(hooks))) {
        place = u':' + place.replace(wordStart, u"_"_s).toLower();
        const Json &states = member(member(config, "hooks"), "state");
        const auto stateUnder = [&](const QString &path) -> const Json & {
            return member(states, QString(QDir::toNativeSeparators(path) + place).toStdString());
        };
        const Json &state = stateUnder(hooks).is_null() ? stateUnder(paths::canonical(hooks)) : stateUnder(hooks);
        if (member(state, "enabled") == false || textMember(state, "trusted_hash").isEmpty()) {
            return {LinkState::Connected,
                    tr("For the brief, hints and capture, approve Daybook's hooks in Codex with /hooks.")};
        }
    }
    return {LinkState::Connected};
}

/// The longest rule that covers the folder decides. Without a folder, any rule that trusts will do.
bool isTrustedByGemini(const QString &folder, const QString &rulesFile)
{
    const QString place = paths::canonical(folder) + u'/';
    std::pair<qsizetype, bool> decisive{-1, false};
    const Json rules = configJson(rulesFile);
    for (const auto &[key, level] : rules.items()) {
        const QString rule = QString::fromStdString(key);
        const QString covered = paths::canonical(level == "TRUST_PARENT" ? QFileInfo(rule).path() : rule);
        const bool trusts = level == "TRUST_FOLDER" || level == "TRUST_PARENT";
        if (folder.isEmpty() ? trusts : place.startsWith(covered.endsWith(u'/') ? covered : covered + u'/'))
            decisive = std::max(decisive, {rule.size(), trusts});
    }
    return decisive.second;
}

ConnectionStatus statusInGemini(const QString &folder)
{
    const QString file = clientConfigFile(Client::Gemini);
    const QString home = QFileInfo(file).path();
    const Json settings = configJson(file);
    const Json &allowed = member(member(settings, "mcp"), "allowed");
    if (listsDaybook(member(member(settings, "mcp"), "excluded")) || (!allowed.empty() && !listsDaybook(allowed)))
        return ConnectionStatus::switchedOffIn(file);
    if (const QString switches = home + u"/mcp-server-enablement.json"_s;
        member(member(configJson(switches), "daybook"), "enabled") == false)
        return ConnectionStatus::switchedOffIn(switches);

    const bool asksForTrust = member(member(member(settings, "security"), "folderTrust"), "enabled") != false
                              && qEnvironmentVariable("GEMINI_CLI_TRUST_WORKSPACE") != u"true";
    const QString rules = qEnvironmentVariable("GEMINI_CLI_TRUSTED_FOLDERS_PATH", home + u"/trustedFolders.json"_s);
    if (asksForTrust && !isTrustedByGemini(folder, rules)) {
        return {LinkState::Hindered, folder.isEmpty()
                                         ? tr("Gemini CLI starts Daybook only in folders that you trust, and you trust "
                                              "none yet. It asks when you start it in one.")
                                         : tr("Gemini CLI does not trust %1, so it will not start Daybook there. Trust "
                                              "the folder when it asks, or with /permissions.")
                                               .arg(folder)};
    }
    const Json &hooks = member(settings, "hooksConfig");
    if (member(hooks, "enabled") == false || listsDaybook(member(hooks, "disabled")))
        return withoutHooks(u"hooksConfig"_s, file);
    return {LinkState::Connected};
}

} // namespace

ConnectionStatus statusOnceSetUp(Client client, const QString &folder)
{
    switch (client) {
    case Client::ClaudeCode:
        return statusInClaudeCode(folder);
    case Client::Codex:
        return statusInCodex();
    case Client::Gemini:
        return statusInGemini(folder);
    default:
        return {LinkState::Connected};
    }
}

} // namespace daybook
