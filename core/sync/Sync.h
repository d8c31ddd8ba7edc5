#pragma once

#include "core/records/Store.h"

#include <stop_token>

/// Keeps stores on several machines in step through a git remote. docs/sync.md says how.
namespace daybook::sync {

struct Options
{
    /// Sets the store up with this remote first. It is remembered only if it can be reached and is fit for sync.
    std::optional<QString> remote;
    /// If another sync of this store is already waiting for its turn, leave the work to that one.
    bool leavesItToAWaitingSync = false;
    /// How long to wait for another sync to end, and for a git that has gone silent.
    std::chrono::milliseconds timeout = 120s;
    Task task;
};

/// Numbers of records.
struct Report
{
    qint64 received = 0;
    qint64 sent = 0;
    qint64 withdrawn = 0; ///< Taken back from the other devices.
    qint64 erased = 0;    ///< Taken back by another device.

    /// Such as `Received 3 records, sent 1.`
    QString summary() const;
};

/// Pulls, merges and pushes, and notes the outcome for status(). It blocks, so the window calls it on another thread.
/// ErrorCode::Unavailable means that the remote could not be reached. A damaged file in the remote is an error too, but
/// only after everything else has been synced.
Result<Report> run(Store &store, const Options &options = {});

/// Forgets the remote and deletes this machine's clone. The records stay, here and in the remote.
Result<> turnOff(Store &store, const Options &options = {});

} // namespace daybook::sync
