#pragma once

#include "core/records/Revision.h"
#include "core/storage/Connection.h"

/// What an import of past work asks of the log.
namespace daybook::changelog {

struct HookAddition
{
    QString conversation; ///< Empty if it was not noted.
    RecordId record = 0;  ///< Zero if it has been purged.
};

QList<HookAddition> additionsByHooks(Connection &sql);

/// The latest change that may have taken imported records back, or zero.
ChangeId lastUndoOfImport(Connection &sql);

} // namespace daybook::changelog
