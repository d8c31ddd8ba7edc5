#pragma once

#include "core/base/Result.h"

#include <QTemporaryFile>

namespace daybook::past {

/// A temporary file for what has been read and is yet to be stored, so that memory does not grow with the source.
/// Members throw StorageFailure.
class Spool
{
public:
    Spool();

    void append(QByteArrayView bytes);
    /// For reading from `position` on.
    QIODevice &from(qint64 position = 0);
    qint64 size() const { return m_size; }

private:
    [[noreturn]] void fail() const;

    QTemporaryFile m_file;
    qint64 m_size = 0;
};

} // namespace daybook::past
