#include "core/receipts/ReceiptListener.h"

#include "core/base/Logging.h"
#include "core/receipts/ReceiptFiles.h"

namespace daybook {

void ReceiptListener::historyCut(const Record &record)
{
    if (record.state == State::Purged)
        m_purged.insert(record.uid);
}

void ReceiptListener::flush()
{
    if (m_purged.isEmpty())
        return;
    // A line that stays holds no text and is never shown, so it is no reason to refuse the purge.
    if (const Result<> done = ReceiptFiles(m_sql.path()).forget(std::exchange(m_purged, {})); !done)
        qCWarning(storeLog) << done.error().message;
}

} // namespace daybook
