#include "core/doctor/Doctor.h"

#include "core/base/Text.h"
#include "core/capture/HookLog.h"
#include "core/connect/Connections.h"
#include "core/doctor/RoundTrip.h"
#include "core/doctor/StoreChecks.h"
#include "core/settings/CaptureSettings.h"
#include "core/time/TimeText.h"

#include <QDir>
#include <QFile>

namespace daybook {
namespace {

using enum Finding::Level;

constexpr auto HookFailuresShownFor = 7 * 24h;
constexpr qsizetype MostHookFailuresShown = 3;

Finding checkServer(const Launch &launch)
{
    const auto tools = mcpRoundTrip(launch);
    if (!tools) {
        return {Problem, tr("MCP server"), tools.error().message,
                tr("Mend any problem with the store first. If there is none, install Daybook again.")};
    }
    return {Fine, tr("MCP server"), tr("It answers, with %1.").arg(counted(*tools, tr("%1 tool"), tr("%1 tools")))};
}

QList<Finding> checkClients(const Launch &launch)
{
    using State = ConnectionStatus::State;
    QList<Finding> findings;
    bool isAnySetUp = false;
    for (const Client client : AllClients) {
        const ConnectionStatus status = connections::status(client, launch, QDir::currentPath());
        isAnySetUp = isAnySetUp || status.isSetUp();
        Finding finding{Fine, clientName(client), status.text()};
        if (!status.detail.isEmpty())
            finding.level = Warning;
        if (status.state == State::Differs || status.state == State::Broken || status.state == State::Unreadable) {
            finding.level = status.state == State::Broken ? Problem : Warning;
            finding.remedy = tr("To connect it to this Daybook and store: daybook connect %1").arg(clientId(client));
        }
        findings.append(finding);
    }
    if (!isAnySetUp)
        findings.append(
            {Warning, tr("Clients"), tr("None is connected."), tr("For example: daybook connect claude-code")});
    return findings;
}

/// The latest distinct failures.
QList<Finding> checkHooks(const Clock &clock)
{
    QList<hooklog::Failure> failures = hooklog::failures();
    failures.removeIf(
        [&](const hooklog::Failure &failure) { return failure.time < clock.now() - HookFailuresShownFor; });
    if (failures.isEmpty())
        return {{Fine, tr("Hooks"), tr("No failure in the last week.")}};

    QList<Finding> findings;
    while (!failures.isEmpty() && findings.size() < MostHookFailuresShown) {
        const hooklog::Failure last = failures.last();
        const qsizetype count =
            failures.removeIf([&](const hooklog::Failure &each) { return each.message == last.message; });
        findings.append(
            {Warning, tr("Hooks"),
             tr("%1, last at %2: %3")
                 .arg(counted(count, tr("%1 failure"), tr("%1 failures")), localTime(last.time, clock), last.message)});
    }
    findings.last().remedy = tr("Work that a hook could not save is saved when the next conversation starts. Once the "
                                "cause is mended, `daybook doctor --repair` clears %1.")
                                 .arg(hooklog::file());
    return findings;
}

Finding checkCapture()
{
    const CaptureSettings settings = CaptureSettings::load();
    if (settings.isPaused)
        return {Warning, tr("Capture"), tr("Paused."), tr("To go on: daybook capture resume")};
    return {Fine, tr("Capture"),
            settings.excludedProjects.isEmpty()
                ? tr("On.")
                : tr("On, but not in: %1.").arg(settings.excludedProjects.join(u", "_s))};
}

} // namespace

QList<Finding> diagnose(Store &store, const Launch &launch)
{
    return checkStore(store) << checkServer(launch) << checkClients(launch) << checkHooks(store.clock())
                             << checkCapture();
}

Result<> repair(Store &store)
{
    if (QFile::exists(store.path()))
        RETURN_IF_FAILED(store.rebuild());
    hooklog::clear();
    return {};
}

} // namespace daybook
