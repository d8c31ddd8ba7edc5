#pragma once

#include "core/connect/Client.h"
#include "core/records/Store.h"

namespace daybook {

/// One line of `daybook doctor`.
struct Finding
{
    enum class Level { Fine, Warning, Problem };

    Level level = Level::Fine;
    QString subject;
    QString text;
    QString remedy; ///< For a warning or a problem.
};

/// Looks at everything that Daybook depends on. It creates no store, and changes no client's configuration.
QList<Finding> diagnose(Store &store, const Launch &launch);

/// Rebuilds the search index from the records, and forgets the failures that hooks noted.
Result<> repair(Store &store);

} // namespace daybook
