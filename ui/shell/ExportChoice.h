#pragma once

#include "core/records/Store.h"

#include <stop_token>

namespace daybook {

class View;

using RecordFinder = std::function<Result<QList<RecordId>>(Store &, const std::stop_token &)>;

/// What File > Export offers first in a view: its selection, or what the journal's search and filters find. The result
/// runs on a store's thread, and finds nothing if the view singles nothing out.
RecordFinder exportChoiceIn(const View &view);

} // namespace daybook
