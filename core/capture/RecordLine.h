#pragma once

#include "core/records/Store.h"

namespace daybook {

/// A record as the brief and hints name it, such as `**[42]** Title (2026-01-15 14:30)`, with `remark` in the brackets.
///
/// Stored text is put on one line, after a start of ours, so it can pass neither for a record nor for the frame.
Result<QString> recordLineStart(Store &store, const Record &record, const QString &remark = {});

/// `: text` on one line of at most `length` units, or nothing for no text.
QString excerptOf(const QString &text, qsizetype length);

} // namespace daybook
