#pragma once

#include "core/base/Json.h"
#include "core/records/Record.h"

namespace daybook {

/// An object with the patch's fields only. Times are ISO 8601 in UTC, and the root as a parent is null.
Json patchToJson(const Patch &patch);

/// Unknown keys are ignored; a value of the wrong type is an error that names its key.
Result<Patch> patchFromJson(const Json &object);

} // namespace daybook
