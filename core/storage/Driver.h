#pragma once

namespace daybook {

/// Loads SQLite, which takes longer than opening a store. Any thread may call it ahead of the first use.
void preloadSqlite();

} // namespace daybook
