#pragma once

#include "core/base/Strings.h"

/// Some clients start Daybook without the user's XDG variables. It would then miss a pause, and pass for another
/// device. So a note beside the store says which folders go with it. Someone who sets no such variable has no note.
namespace daybook::settings {

/// Notes the folders that the environment names, if the note does not say so already.
void noteFoldersFor(const QString &storePath);

/// Finds the store as storePath() does, and has this process use its noted folders where the environment names none.
/// If the store is there, it brings the note up to date. Call it before any thread starts.
QString enterStore(const QString &requested);

} // namespace daybook::settings
