#pragma once

#include "core/records/Store.h"

#include <QDateTime>
#include <QTemporaryDir>

namespace daybook {

/// A temporary copy that answers reads for a file which has to be adopted or upgraded first, but cannot be written to.
class StandIn
{
public:
    explicit StandIn(const Store &original);

    /// Copies the file, unless it has not changed since the last time, and opens the copy.
    Result<Store *> open(const Task &task);

private:
    QString m_original;
    QDateTime m_copiedAsOf;
    QTemporaryDir m_folder;
    Store m_copy;
};

} // namespace daybook
