#pragma once

#include "core/records/Record.h"

namespace daybook {

/// Reads what was typed into quick add. The first line is the title and the rest the body. `#words` outside code are
/// tags; those at the end of the title, or on a line of their own, leave the text. A number, a colour or a directive of
/// the preprocessor stays text, unless it is among the `known` tags.
Content readQuickEntry(const QString &text, const QStringList &known = {});

} // namespace daybook
