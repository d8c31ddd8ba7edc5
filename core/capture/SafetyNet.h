#pragma once

#include "core/capture/Conversation.h"
#include "core/records/Store.h"

namespace daybook {

/// Turns a conversation's unsaved work into one `auto-capture` entry, and keeps that entry up to date.
namespace safetynet {

constexpr qsizetype MostFiles = 200;

// Text as the safety net may keep it: secrets masked, code blocks left out since they tend to quote files, and short.
QString goalFrom(const QString &prompt);
QString answerFrom(const QString &message);
/// Relative to `workTree` if it is inside.
QString fileFrom(const QString &path, const QString &workTree);

/// Whether a prompt can stand for what the user wants, as "yes", "go ahead with that" and a bare command cannot.
bool statesGoal(const QString &goal);

/// Adds the conversation's entry, or merges the work into the one that it has. An entry that anyone else has edited,
/// hidden or removed is left alone, and a new one is added. Returns the entry.
Result<Record> save(Store &store, const Conversation &conversation, const QString &project);

} // namespace safetynet
} // namespace daybook
