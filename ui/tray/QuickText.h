#pragma once

#include "core/records/Record.h"

namespace daybook {

/// Reads what was typed into quick add. The first line is the title and the rest the body. `#words` outside code are
/// tags, unless they are numbers; those at the end of the title, or on a line of their own, leave the text.
Content readQuickEntry(const QString &text);

} // namespace daybook
