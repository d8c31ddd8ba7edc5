#include "core/connect/ConfigFile.h"

#include "core/connect/JsonText.h"

#include <QFileInfo>

namespace daybook {

Result<FileBytes> readIfPresent(const QString &path)
{
    constexpr qint64 LargestConfig = qint64{64} << 20;
    const QFileInfo info(path);
    if (!info.exists())
        return FileBytes();
    if (!info.isFile() || info.size() > LargestConfig)
        return Error{ErrorCode::Damaged, tr("%1 is not a configuration file.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Unavailable, tr("%1 cannot be read: %2").arg(path, file.errorString())};
    return FileBytes(file.readAll());
}

std::string configText(const QString &path)
{
    return readIfPresent(path).value_or(FileBytes()).value_or(QByteArray()).toStdString();
}

Json configJson(const QString &path)
{
    return JsonText::parse(configText(path)).value_or(Json());
}

Error refusalToEdit(const QString &path, const Error &cause)
{
    return {cause.code, tr("%1 was left as it is. %2 Mend it and try again.").arg(path, cause.message)};
}

} // namespace daybook
