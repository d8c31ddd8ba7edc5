#pragma once

#include "core/doctor/Doctor.h"

namespace daybook {

/// The file and its folder and, if it opens, its index, writes by other programs, backups and sync.
QList<Finding> checkStore(Store &store);

} // namespace daybook
