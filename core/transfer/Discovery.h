#pragma once

#include "core/base/Strings.h"

namespace daybook {

/// Another tool's file or folder that importPath() can read.
struct FoundSource
{
    QString tool;
    QString path;
    bool operator==(const FoundSource &) const = default;
};

/// Looks in other tools' usual places, and in those that their settings name. The store itself is left out.
QList<FoundSource> findImportSources(const QString &storePath);

} // namespace daybook
