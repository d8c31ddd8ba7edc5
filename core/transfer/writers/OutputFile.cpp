#include "core/transfer/writers/OutputFile.h"

#include "core/storage/Connection.h"

namespace daybook::transfer {

OutputFile::OutputFile(const QString &path) : m_file(path)
{
    check(m_file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner));
}

void OutputFile::write(std::string_view bytes)
{
    check(m_file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size()));
}

void OutputFile::close()
{
    check(m_file.flush());
    m_file.close();
    check(m_file.error() == QFile::NoError);
}

void OutputFile::check(bool succeeded) const
{
    if (!succeeded)
        throw StorageFailure{
            {ErrorCode::Unavailable, tr("The export cannot be written: %1.").arg(m_file.errorString())}};
}

} // namespace daybook::transfer
