#pragma once

#include "core/records/StoreListener.h"

namespace daybook::merge {

/// Keeps the conflict flags true to the log when revisions go, and when the rules of merging have changed.
class ConflictListener final : public StoreListener
{
public:
    explicit ConflictListener(Connection &sql) : m_sql(sql) {}

    void historyCut(const Record &record) override;
    void catchUp(Transaction &tx) override;

private:
    Connection &m_sql;
};

} // namespace daybook::merge
