#pragma once

#include "app/cli/Command.h"

namespace daybook::cli {

/// The options that say how a record stands, for the commands that add and edit one.
struct FieldOptions
{
    QStringList replaces;
    QStringList files;
    std::optional<QString> status;
    bool pins = false;
    bool unpins = false;

    enum class For { Adding, Editing };
    /// Declares those that records of the kind have.
    void declare(Command &command, Kind kind, For purpose);
    /// Adds what was given.
    Result<> addTo(Patch &patch, const Context &context) const;
};

} // namespace daybook::cli
