#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

#include <string>

/// The SQL that says which records count. Only this folder writes statements about records; others use its functions.
namespace daybook::records {

inline const std::string IsLive = "state = " + sqlLiteral(State::Live);
inline const std::string IsInTrash =
    "state IN (" + sqlLiteral(State::Trashed) + ", " + sqlLiteral(State::Retracted) + ")";
/// A table and a condition for the live records with Record::mayBeReplaced, which has an index of its own.
inline const std::string ReplacedRecords = "records INDEXED BY replaced_by_time";
inline const std::string MayBeReplaced = IsLive + " AND replaced = 1";

/// A table named `records` with only those that the caller may see, to stand after FROM or JOIN. Every statement on a
/// caller's behalf starts from it, so none can forget the condition. Caller::sees() says the same of one record.
std::string visibleRecords(const Caller &caller, std::string_view index = {});

} // namespace daybook::records
