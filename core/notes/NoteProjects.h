#pragma once

#include "core/records/Store.h"

namespace daybook {

/// The projects that have live notes which the caller may see, by name.
Result<QStringList> projectsWithNotes(Store &store, const Caller &caller);

} // namespace daybook
