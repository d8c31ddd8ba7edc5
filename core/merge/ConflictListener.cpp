#include "core/merge/ConflictListener.h"

#include "core/merge/ConflictFlags.h"
#include "core/records/ChangeLog.h"
#include "core/records/FieldText.h"
#include "core/records/RecordTable.h"
#include "core/records/Transaction.h"

namespace daybook::merge {

void ConflictListener::historyCut(const Record &record)
{
    dropStaleFlags(m_sql, record.id);
    if (record.hasText())
        flagConflicts(m_sql, record, changelog::revisions(m_sql, record));
}

void ConflictListener::catchUp(Transaction &tx)
{
    // Daybook 0.1.0 let the later list of tags win, and flagged the other. Now both count, on every device alike.
    const QString tags = fieldName(Field::Tags);
    for (const RecordId id : m_sql.column("SELECT DISTINCT record FROM conflicts WHERE field = ?", tags)) {
        const Record record = records::byId(m_sql, id).value();
        refold(tx, record, changelog::revisions(m_sql, record));
    }
    m_sql.execute("DELETE FROM conflicts WHERE field = ?", tags);
}

} // namespace daybook::merge
