#pragma once

#include "core/records/Revision.h"

namespace daybook {

/// Gives the fields that merge by element the values that a branching history adds up to. A revision holds the whole
/// list, so what it added and removed is found by comparing that with what its ancestors had made of the list.
void mergeSets(const QList<Revision> &sorted, Content &content);

} // namespace daybook
