#pragma once

#include "ui/store/Request.h"

namespace daybook {

class View;

/// What File > Export offers first in a view: its selection, or what the journal's search and filters find. It finds
/// nothing if the view singles nothing out.
SlowRequest<QList<RecordId>> exportChoiceIn(const View &view);

} // namespace daybook
