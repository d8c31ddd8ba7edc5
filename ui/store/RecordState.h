#pragma once

#include "core/records/Record.h"

namespace daybook {

inline bool hasText(const Record &record)
{
    return record.hasText();
}

} // namespace daybook
