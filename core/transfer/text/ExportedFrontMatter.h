#pragma once

#include "core/base/Json.h"
#include "core/records/Kind.h"

/// The front matter of a folder export has the keys of the JSON export, but a record's properties stand among them,
/// where Obsidian and people expect them.
namespace daybook::transfer {

/// From a record as the JSON export has it.
Json toFrontMatter(const Json &record, Kind kind);
Json fromFrontMatter(const Json &frontMatter, Kind kind);

} // namespace daybook::transfer
