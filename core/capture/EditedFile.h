#pragma once

#include "core/base/Strings.h"

#include <optional>

namespace daybook {

/// A changed file, as the safety net and the handoff name it.
struct EditedFile
{
    QString workTree; ///< Empty if it belongs to the conversation's own project.
    QString branch;
    QString name; ///< From the root of its repository or from the conversation's folder, else absolute.

    /// For a conversation that was started in `folder`. Nothing for a scratch file.
    static std::optional<EditedFile> at(const QString &path, const QString &folder);
};

} // namespace daybook
