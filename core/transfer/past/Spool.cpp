#include "core/transfer/past/Spool.h"

#include "core/storage/StorageFailure.h"

#include <QDir>

namespace daybook::past {

Spool::Spool()
{
    if (!m_file.open())
        fail();
}

void Spool::append(QByteArrayView bytes)
{
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        fail();
    m_size += bytes.size();
}

QIODevice &Spool::from(qint64 position)
{
    if (!m_file.flush() || !m_file.seek(position))
        fail();
    return m_file;
}

void Spool::fail() const
{
    throw StorageFailure{
        {ErrorCode::Unavailable,
         tr("A temporary file cannot be written in %1: %2").arg(QDir::tempPath(), m_file.errorString())}};
}

} // namespace daybook::past
