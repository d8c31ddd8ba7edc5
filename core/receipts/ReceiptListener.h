#pragma once

#include "core/records/StoreListener.h"

#include <QSet>

namespace daybook {

/// Takes purged records out of the receipts.
class ReceiptListener final : public StoreListener
{
public:
    explicit ReceiptListener(Connection &sql) : m_sql(sql) {}

    void historyCut(const Record &record) override;
    void flush() override;

private:
    Connection &m_sql;
    QSet<QUuid> m_purged;
};

} // namespace daybook
