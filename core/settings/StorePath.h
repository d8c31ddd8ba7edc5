#pragma once

#include "core/base/Result.h"

/// Which file is the store.
namespace daybook::settings {

/// `requested` (from --db), else JOURNAL_DB_PATH, else the setting, else ~/.claude/journal.db.
QString storePath(const QString &requested = {});

/// Makes `path` the store that is used when none is asked for.
Result<> setDefaultStore(const QString &path);

} // namespace daybook::settings
