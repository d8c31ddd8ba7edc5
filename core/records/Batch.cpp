#include "core/records/Batch.h"

#include "core/records/Rules.h"

namespace daybook {

Result<QList<RecordId>> addBatch(Store &store, const Caller &caller, const QList<BatchRecord> &batch)
{
    return store.write(caller, Action::Import, [&](Transaction &tx) -> Result<QList<RecordId>> {
        QList<RecordId> ids;
        QList<QUuid> uids;
        for (BatchRecord record : batch) {
            if (record.parent) {
                record.content.parent = uids.value(*record.parent);
                if (record.content.parent.isNull())
                    return Error{ErrorCode::Invalid, tr("A memory has to come after its parent.")};
            }
            const auto added = addRecord(tx, record.kind, record.content);
            RETURN_IF_FAILED(added);
            ids.append(added->record.id);
            uids.append(added->record.uid);
        }
        return ids;
    });
}

} // namespace daybook
