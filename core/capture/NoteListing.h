#pragma once

#include "core/capture/Brief.h"

namespace daybook {

/// The notes for `/notes`, so that the model need not ask for them: a project's and those with none, or without a
/// project all. Empty if they are too many for a hook's answer.
Result<Told> noteListing(Store &store, const std::optional<QString> &project);

} // namespace daybook
