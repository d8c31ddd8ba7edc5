#include "core/transfer/MergeExamples.h"

#include "core/merge/Repair.h"
#include "core/records/RecordTable.h"

namespace daybook::transfer {

MergeExamples::MergeExamples(Transaction &tx)
    : m_tx(tx),
      m_lastRecord(tx.sql().value("SELECT max(id) FROM records").value_or(0)),
      m_lastRevision(merge::lastRevision(tx.sql()))
{
}

void MergeExamples::addTo(ImportSummary &summary) const
{
    Connection &sql = m_tx.sql();
    const bool seesPrivate = m_tx.caller().seesPrivate;
    const qint64 most = ImportSummary::MostExamples;
    for (const RecordId id : sql.column("SELECT id FROM records WHERE id > ? AND +state = ? AND kind != ? "
                                        "AND hidden <= ? ORDER BY id LIMIT ?",
                                        m_lastRecord, State::Live, Kind::Project, seesPrivate, most))
        summary.noteExample(records::byId(sql, id).value(), ImportExample::Fate::Added);
    // A second first revision changes nothing: both stores adopted the same entry.
    for (const RecordId id : sql.column("SELECT r.id FROM revisions v CROSS JOIN records r ON r.id = v.record "
                                        "WHERE v.id > ? AND r.id <= ? AND v.change = r.last_change AND parents != x'' "
                                        "AND r.state < ? AND kind != ? AND hidden <= ? LIMIT ?",
                                        m_lastRevision, m_lastRecord, State::Purged, Kind::Project, seesPrivate, most))
        summary.noteExample(records::byId(sql, id).value(), ImportExample::Fate::Changed);
}

} // namespace daybook::transfer
