#include "core/platform/Paths.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace daybook::paths {
namespace {

constexpr auto StoreSetting = "store/path";

QString xdgFolder(const char *variable, const QString &belowHome)
{
    const QString given = qEnvironmentVariable(variable);
    return (QDir::isAbsolutePath(given) ? given : QDir::homePath() + belowHome) + u"/daybook"_s;
}

/// Follows links as far as the path exists.
QString resolved(const QString &path)
{
    const QFileInfo file(path);
    if (const QString canonical = file.canonicalFilePath(); !canonical.isEmpty())
        return canonical;
    const QString parent = file.absolutePath();
    return parent == path ? path : QDir(resolved(parent)).filePath(file.fileName());
}

} // namespace

QString expand(const QString &path, const QString &folder)
{
    const bool inHome = path == u'~' || path.startsWith(u"~/");
    return QDir::cleanPath(QDir(folder).absoluteFilePath(inHome ? QDir::homePath() + path.mid(1) : path));
}

QString commandLineProgram()
{
    return QCoreApplication::applicationDirPath() + u"/daybook"_s;
}

QString configFile()
{
    return xdgFolder("XDG_CONFIG_HOME", u"/.config"_s) + u"/daybook.conf"_s;
}

QString stateFolder()
{
    return xdgFolder("XDG_STATE_HOME", u"/.local/state"_s);
}

QString store(const QString &requested)
{
    QString path = requested.isEmpty() ? qEnvironmentVariable("JOURNAL_DB_PATH") : requested;
    if (path.isEmpty() && QFileInfo::exists(configFile()))
        path = QSettings(configFile(), QSettings::IniFormat).value(StoreSetting).toString();
    // Every process must name the file alike, or they would take different locks.
    return resolved(expand(path.isEmpty() ? u"~/.claude/journal.db"_s : path));
}

Result<> setDefaultStore(const QString &path)
{
    QSettings settings(configFile(), QSettings::IniFormat);
    settings.setValue(StoreSetting, expand(path));
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return Error{ErrorCode::Unavailable, tr("%1 cannot be written. Check its permissions.").arg(configFile())};
    return {};
}

QString storeKey(const QString &storePath)
{
    const QByteArray hash = QCryptographicHash::hash(resolved(expand(storePath)).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.left(6).toHex());
}

QString backupFolder(const QString &storePath)
{
    return storePath + u".backups"_s;
}

Result<> makePrivateFolder(const QString &path)
{
    const QFileInfo folder(path);
    if (folder.isDir())
        return {};
    if (folder.absolutePath() != path)
        RETURN_IF_FAILED(makePrivateFolder(folder.absolutePath()));
    if (QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return {};
    const int cause = errno;
    if (QFileInfo(path).isDir()) // Another process made it in the meantime.
        return {};
    return Error{ErrorCode::Unavailable, tr("The folder %1 cannot be created: %2.").arg(path, qt_error_string(cause))};
}

} // namespace daybook::paths
