#pragma once

#include "core/history/History.h"
#include "core/journal/Statistics.h"

namespace daybook {

/// What the sidebar and the status line say about the store.
struct Overview
{
    Totals totals;
    ChangeId latest = 0;
    qint64 unseen = 0; ///< Changes by agents and hooks since the person last looked.
    std::optional<Change> lastAutomatic;
    QStringList noteProjects;
    qint64 waiting = 0; ///< Suggestions and conflicts.
};

} // namespace daybook
