#pragma once

#include "core/records/Store.h"

namespace daybook {

/// One of many records that are added together.
struct BatchRecord
{
    Kind kind = Kind::Entry;
    Content content;
    std::optional<qsizetype> parent; ///< For a memory: the place in the batch of an earlier one, which it goes inside.
};

/// Adds all the records as one change, which counts as an import, or none of them. Returns their ids, in order.
Result<QList<RecordId>> addBatch(Store &store, const Caller &caller, const QList<BatchRecord> &batch);

} // namespace daybook
