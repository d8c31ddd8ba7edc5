#pragma once

#include "core/capture/Conversation.h"

/// What a colleague would need to carry on an unfinished conversation.
namespace daybook::handoff {

/// Whether it has a task to carry on. One that Claude has written up is over, unless something is open or failing.
bool isWorthGiving(const Conversation &conversation);

/// The conversation whose work the one that is starting takes over: itself after a compaction, the one that was
/// cleared, or the last that crashed in the same checkout. Nothing if that has no unfinished task.
std::optional<Conversation> sourceFor(const Conversation &starting, HookEvent::Cause cause,
                                      const QList<Conversation> &open);

/// A heading and a line for each part, for the brief. `source` is what sourceFor() gave.
QString text(const Conversation &source, HookEvent::Cause cause, const Clock &clock);

} // namespace daybook::handoff
