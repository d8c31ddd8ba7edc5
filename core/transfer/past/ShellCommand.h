#pragma once

#include "core/base/Strings.h"

namespace daybook::past {

/// A command that an agent ran, without its output.
struct ShellCommand
{
    QString text;          ///< One masked line, without a leading `cd` and what only filters its output.
    bool isPiped = false;  ///< Its exit code is that of a filter.
    bool isLookup = false; ///< It only looks around, so its failure is no error and its output may be a file.
    bool hasFailed = false;
    QString error; ///< The line that says why.

    static ShellCommand of(const QString &script);
    /// With what came of it.
    ShellCommand finished(bool isFailure, const QString &output) const;
    /// Whether the two differ only in options and variables.
    bool isVariantOf(const ShellCommand &other) const;
};

} // namespace daybook::past
