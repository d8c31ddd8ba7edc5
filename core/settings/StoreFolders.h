#pragma once

#include "core/base/Strings.h"

/// Some clients start Daybook without the user's XDG variables. It would then miss a pause, and pass for another
/// device. So a note beside the store says which folders go with it. Someone who sets no such variable has no note.
namespace daybook::settings {

/// Notes the folders that the environment names. It is for commands with which the user changes settings.
void noteFoldersFor(const QString &storePath);
/// The same for any other, which must not lead away from settings that are in use: only if the store is there, and has
/// no note and no settings in the usual folder.
void offerFoldersFor(const QString &storePath);

/// Finds the store as storePath() does, offers its folders, and has this process use the noted ones where the
/// environment names none. Call it before any thread starts.
QString enterStore(const QString &requested);

} // namespace daybook::settings
