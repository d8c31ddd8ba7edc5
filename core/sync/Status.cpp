#include "core/sync/Status.h"

#include "core/base/Language.h"
#include "core/base/Text.h"
#include "core/merge/Conflicts.h"
#include "core/records/ChangeQueries.h"
#include "core/storage/LocalValues.h"
#include "core/sync/Ledger.h"
#include "core/sync/Settings.h"
#include "core/time/TimeText.h"

namespace daybook::sync {
namespace {

constexpr auto SuccessKey = "sync.succeeded"_L1;
constexpr auto ProblemKey = "sync.problem"_L1;
constexpr auto ProblemLanguageKey = "sync.problem_language"_L1;
constexpr auto ProblemCodeKey = "sync.problem_code"_L1;

} // namespace

Status::Health Status::health() const
{
    if (remote.isEmpty())
        return Health::Off;
    if (problem && problem->code == ErrorCode::Unavailable)
        return Health::Offline;
    if (problem && problem->code != ErrorCode::Busy)
        return Health::NeedsAttention;
    return problem || !lastSuccess || unsentChanges > 0 ? Health::Waiting : Health::Synced;
}

QString Status::summary(const Clock &clock) const
{
    if (remote.isEmpty())
        return tr("Sync is not set up.");
    QString text = lastSuccess ? tr("Synced with %1 at %2").arg(remote, localTime(*lastSuccess, clock))
                               : tr("Not synced with %1 yet").arg(remote);
    if (unsentChanges > 0)
        text += tr("; %1 to send").arg(counted(unsentChanges, tr("%1 change"), tr("%1 changes")));
    if (conflicts > 0)
        text += tr("; %1 to look at").arg(counted(conflicts, tr("%1 conflict"), tr("%1 conflicts")));
    return text + u'.';
}

Result<Status> status(Store &store, const Caller &caller)
{
    auto status = store.read([&](Connection &sql) -> Result<Status> {
        Status found{.remote = displayedRemote(remoteOf(sql)), .excludedProjects = excludedProjects(sql)};
        if (found.remote.isEmpty())
            return found;
        if (const auto time = local::value(sql, SuccessKey))
            found.lastSuccess = parseIsoTime(*time, QTimeZone::utc());
        if (const auto message = local::value(sql, ProblemKey))
            found.problem = {ErrorCode(local::value(sql, ProblemCodeKey).value_or(QString()).toInt()), *message};
        if (found.problem && local::value(sql, ProblemLanguageKey).value_or(u"en"_s) != currentLanguage())
            found.problem->message = tr("The last sync failed. Sync again to see why.");
        found.unsentChanges = changelog::countChangesAfter(sql, caller, ledger::sentRevision(sql));
        return found;
    });
    RETURN_IF_FAILED(status);
    const auto conflicts = Conflicts(store, caller).count();
    RETURN_IF_FAILED(conflicts);
    status->conflicts = *conflicts;
    return status;
}

Result<> noteOutcome(Store &store, const Result<> &outcome)
{
    return ledger::write(store, [&](Transaction &tx) -> Result<> {
        if (outcome) {
            local::setValue(tx.sql(), SuccessKey, utcIsoTime(tx.now()));
            local::remove(tx.sql(), ProblemKey);
        } else {
            local::setValue(tx.sql(), ProblemKey, outcome.error().message);
            local::setValue(tx.sql(), ProblemLanguageKey, currentLanguage());
            local::setValue(tx.sql(), ProblemCodeKey, QString::number(int(outcome.error().code)));
        }
        return {};
    });
}

} // namespace daybook::sync
