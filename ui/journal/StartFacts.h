#pragma once

#include "core/backup/Origin.h"

namespace daybook {

/// How far the person has come in setting Daybook up, for the WelcomePage and the StartNotice.
struct StartFacts
{
    Origin origin;
    QStringList connectedClients; ///< By name.
    bool syncs = false;
};

} // namespace daybook
