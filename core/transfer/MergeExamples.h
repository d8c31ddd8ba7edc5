#pragma once

#include "core/records/Transaction.h"
#include "core/transfer/ImportSummary.h"

namespace daybook::transfer {

/// Finds a few of the records that merging another store has added and changed. Make it before the merge.
class MergeExamples
{
public:
    explicit MergeExamples(Transaction &tx);

    void addTo(ImportSummary &summary) const;

private:
    Transaction &m_tx;
    RecordId m_lastRecord;
    qint64 m_lastRevision;
};

} // namespace daybook::transfer
