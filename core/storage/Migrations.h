#pragma once

#include "core/storage/Connection.h"

/// Each step takes a file to its version from the one before. A released step never changes, so it spells numbers out
/// rather than follow the enums. docs/store-format.md describes the tables.
namespace daybook::schema {

void createVersion1(Connection &sql);
void migrateToVersion2(Connection &sql);

/// Part of version 2. It makes only those that are missing.
void createJournalTriggers(Connection &sql);

} // namespace daybook::schema
