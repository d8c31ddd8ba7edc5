#include "core/transfer/MergeExamples.h"

#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"
#include "core/records/Listing.h"
#include "core/records/RecordTable.h"

namespace daybook::transfer {

MergeExamples::MergeExamples(Transaction &tx)
    : m_tx(tx), m_lastRecord(records::lastId(tx.sql())), m_lastRevision(changelog::lastRevision(tx.sql()))
{
}

void MergeExamples::addTo(ImportSummary &summary) const
{
    Connection &sql = m_tx.sql();
    const qint64 most = ImportSummary::MostExamples;
    for (const Record &record : listing::addedAfter(sql, m_tx.caller(), m_lastRecord, most))
        summary.noteExample(record, ImportExample::Fate::Added);
    for (const RecordId id : changelog::editedAfter(sql, m_tx.caller(), m_lastRevision, m_lastRecord, most))
        summary.noteExample(records::byId(sql, id).value(), ImportExample::Fate::Changed);
}

} // namespace daybook::transfer
