#pragma once

#include "core/base/Strings.h"

#include <optional>

namespace daybook {

// The numbers of Kind and State are part of the store's format.

enum class Kind {
    Entry = 0,
    Memory = 1,
    Note = 2,
    Project = 3, ///< Names a git repository: `title` is the project and `body` tells which.
    Other = 4,   ///< Any further kind. It goes by its name, and is kept and passed on even if that is unknown here.
};

/// Entries, memories and notes: what people write, search and count.
constexpr bool isWritten(Kind kind)
{
    return kind <= Kind::Note;
}

/// "entry", "memory", "note" or "project", as files and JSON output spell them.
QString kindName(Kind kind);
/// Kind::Other for any other name that a kind could have.
std::optional<Kind> kindNamed(QStringView name);

enum class State {
    Live = 0,
    Trashed = 1,
    Retracted = 2, ///< In the trash because its addition was undone, so an import may add it afresh.
    Purged = 3,    ///< A tombstone without text, for good.
    Absent = 4,    ///< Known by its uid only: withdrawn by another device, or its first revision has not arrived.
};

constexpr bool isInTrash(State state)
{
    return state == State::Trashed || state == State::Retracted;
}

} // namespace daybook
