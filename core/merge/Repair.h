#pragma once

#include "core/records/Transaction.h"

namespace daybook::merge {

/// Settles what is wrong only once two stores' changes come together, among the records with a revision after
/// `revision`: a broken tree, an entry that was adopted twice, a private record made public by accident, a
/// confirmed one that an agent edited. It writes ordinary revisions, chosen from the log alone, so two devices that
/// repair at once write the same values. Returns the number of new conflicts.
qint64 repair(Transaction &tx, qint64 revision);

} // namespace daybook::merge
