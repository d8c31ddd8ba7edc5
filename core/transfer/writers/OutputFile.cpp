#include "core/transfer/writers/OutputFile.h"

#include "core/platform/FileSystem.h"
#include "core/storage/StorageFailure.h"

namespace daybook::transfer {

OutputFile::OutputFile(const QString &path) : m_file(path)
{
    check(m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner));
}

void OutputFile::write(std::string_view bytes)
{
    constexpr size_t BufferBytes = size_t{64} << 10;
    if (m_buffer.append(bytes).size() >= BufferBytes)
        flush();
}

void OutputFile::flush()
{
    check(files::writeAll(m_file, m_buffer));
    m_buffer.clear();
}

void OutputFile::close()
{
    flush();
    m_file.close();
    check(m_file.error() == QFile::NoError);
}

void OutputFile::check(bool succeeded) const
{
    if (!succeeded)
        throw StorageFailure{
            {ErrorCode::Unavailable, tr("%1 cannot be written: %2.").arg(m_file.fileName(), m_file.errorString())}};
}

} // namespace daybook::transfer
