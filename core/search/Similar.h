#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

namespace daybook {

/// A live entry that has nearly the same words as `entry`, if a quick look finds one.
std::optional<Record> findSimilarEntry(Connection &sql, const Caller &caller, const Content &entry);

} // namespace daybook
