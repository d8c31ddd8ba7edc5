#pragma once

#include "core/capture/Conversation.h"
#include "core/records/Store.h"
#include "core/settings/CaptureSettings.h"

/// Now and then, Claude is asked to save what is worth keeping.
namespace daybook::reminder {

QString text();
bool isDue(const Conversation &conversation, const CaptureSettings &settings, Instant now);

/// When the project's newest entry was added, if that was since the count started, and by this conversation or by the
/// person. That is how an entry counts which no hook saw, such as one from `daybook add`.
Result<std::optional<Instant>> unseenSave(Store &store, const Conversation &conversation, const QString &project);

} // namespace daybook::reminder
