#pragma once

#include "core/records/Store.h"

namespace daybook::sync {

/// How sync stands, from the store alone.
struct Status
{
    enum class Health {
        Off,
        Synced,
        Waiting,        ///< There are changes to send, or the first sync has not ended.
        Offline,        ///< The last try did not reach the remote. That is normal, and catches up by itself.
        NeedsAttention, ///< The user has to act; `problem` says how.
    };

    QString remote; ///< With any password masked. Empty when sync is off.
    QStringList excludedProjects;
    std::optional<Instant> lastSuccess;
    std::optional<Error> problem; ///< Why the last try failed.
    qint64 unsentChanges = 0;
    qint64 conflicts = 0;

    Health health() const;
    /// One sentence, such as `Synced with git@host:memory.git at 2026-12-25 18:05:28; 2 changes to send.`
    QString summary(const Clock &clock) const;
};

/// Quick: it runs no git and reaches no network.
Result<Status> status(Store &store, const Caller &caller);

/// Notes how a sync ended.
Result<> noteOutcome(Store &store, const Result<> &outcome);

} // namespace daybook::sync
