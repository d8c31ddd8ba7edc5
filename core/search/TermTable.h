#pragma once

#include "core/storage/Connection.h"

/// A contentless FTS5 table with one column, `terms`, that is kept in few segments without ever stalling a small write.
namespace daybook::termtable {

/// Replaces the table with an empty one.
void reset(Connection &sql, const std::string &table);

/// Runs `write`, which adds or removes about `rows` rows.
void change(Connection &sql, const std::string &table, qsizetype rows, const std::function<void()> &write);

} // namespace daybook::termtable
