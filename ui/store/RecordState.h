#pragma once

#include "core/records/Record.h"

namespace daybook {

/// Whether there is anything to show of a record: it is live or in the trash, and neither purged nor withdrawn.
inline bool hasText(const Record &record)
{
    return record.isLive() || isInTrash(record.state);
}

} // namespace daybook
