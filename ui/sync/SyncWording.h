#pragma once

#include "ui/sync/SyncScheduler.h"

namespace daybook {

/// How sync stands, in a word or two: `Synced`, `Syncing…`, `Offline`.
QString syncHeadline(const SyncScheduler &scheduler);

/// The rest in a sentence: when it last worked, and what waits.
QString syncDetails(const sync::Status &status, const Clock &clock);

} // namespace daybook
