#pragma once

#include "core/sync/Choices.h"
#include "core/sync/Status.h"
#include "core/sync/Sync.h"
#include "ui/store/Request.h"

/// What sync and its page ask of the store.
namespace daybook::syncrequests {

ReadRequest<sync::Status> status();
ReadRequest<sync::ProjectChoices> projects();
ChangeRequest<> setProjectExcluded(const QString &project, bool isExcluded);
/// These three wait for the network, so SyncScheduler runs them on a thread of its own.
LongRequest<sync::Report> run();
LongRequest<sync::Report> setUp(const QString &remote);
LongRequest<sync::Report> turnOff();

} // namespace daybook::syncrequests
