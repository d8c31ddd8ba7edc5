#include "core/storage/Device.h"

#include "core/base/Logging.h"
#include "core/platform/Paths.h"
#include "core/storage/LocalValues.h"
#include "core/storage/StoreFile.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QThreadStorage>

namespace daybook::device {
namespace {

constexpr QStringView DeviceValue = u"device";

QString identityFile(Connection &sql, const QString &stateFolder)
{
    return stateFolder + u"/devices/"_s + paths::storeKey(sql.path());
}

QByteArray identityLine(Connection &sql, const QUuid &id)
{
    return id.toByteArray(QUuid::WithoutBraces) + ' ' + QByteArray::number(storefile::identity(sql.path()).inode)
           + '\n';
}

} // namespace

QUuid known(Connection &sql)
{
    return QUuid::fromString(local::value(sql, DeviceValue.toString()).value_or(QString()));
}

QUuid current(Connection &sql, const QString &stateFolder)
{
    const QUuid id = known(sql);
    // Every write asks, and what the file once confirmed holds until the store is replaced or gets another id.
    static QThreadStorage<QByteArray> confirmed;
    const QByteArray line = identityLine(sql, id);
    const QByteArray claim = (stateFolder + u'\n' + sql.path()).toUtf8() + line;
    if (claim == confirmed.localData())
        return id;
    QFile file(identityFile(sql, stateFolder));
    if (id.isNull() || !file.open(QIODevice::ReadOnly) || file.readAll() != line)
        return renew(sql, stateFolder);
    confirmed.setLocalData(claim);
    return id;
}

QUuid renew(Connection &sql, const QString &stateFolder)
{
    const QUuid id = QUuid::createUuid();
    local::setValue(sql, DeviceValue.toString(), id.toString(QUuid::WithoutBraces));

    // Without the file each start is a new device. That is untidy but safe, so it must not stop a write.
    QSaveFile file(identityFile(sql, stateFolder));
    if (!paths::makePrivateFolder(QFileInfo(file.fileName()).absolutePath()) || !file.open(QIODevice::WriteOnly)
        || file.write(identityLine(sql, id)) < 0 || !file.commit())
        qCWarning(storeLog) << "Cannot keep this device's identity in" << file.fileName();
    return id;
}

} // namespace daybook::device
