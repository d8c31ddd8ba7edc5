#include "core/platform/Paths.h"

#include "core/platform/Variables.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace daybook::paths {
namespace {

std::function<Folders()> &folderSource()
{
    static std::function<Folders()> source = [] { return Folders(); };
    return source;
}

/// A relative one is ignored, since opt-outs would depend on the current folder.
QString ownFolderIn(const char *variable)
{
    const QString given = qEnvironmentVariable(variable);
    return QDir::isAbsolutePath(given) ? given + u"/daybook"_s : QString();
}

QString folderInUse(QString Folders::*which, const QString &usual)
{
    QString folder = foldersOfEnvironment().*which;
    if (folder.isEmpty())
        folder = folderSource()().*which;
    return folder.isEmpty() ? QDir::homePath() + usual : folder;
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
    return QDir::cleanPath(
        QDir(folder).absoluteFilePath(inHome ? QDir::homePath() + path.mid(1) : withHomeVariable(path)));
}

QString canonical(const QString &path)
{
    return resolved(expand(path));
}

QString commandLineProgram()
{
    return QCoreApplication::applicationDirPath() + u"/daybook"_s;
}

Folders foldersOfEnvironment()
{
    return {ownFolderIn("XDG_CONFIG_HOME"), ownFolderIn("XDG_STATE_HOME")};
}

void follow(std::function<Folders()> source)
{
    folderSource() = std::move(source);
}

QString configFile()
{
    return folderInUse(&Folders::config, u"/.config/daybook"_s) + u"/daybook.conf"_s;
}

QString stateFolder()
{
    return folderInUse(&Folders::state, u"/.local/state/daybook"_s);
}

QString storeKey(const QString &storePath)
{
    const QByteArray hash = QCryptographicHash::hash(canonical(storePath).toUtf8(), QCryptographicHash::Sha256);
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
    const QString cause = qt_error_string();
    if (QFileInfo(path).isDir()) // Another process made it in the meantime.
        return {};
    return Error{ErrorCode::Unavailable, tr("The folder %1 cannot be created: %2.").arg(path, cause)};
}

} // namespace daybook::paths
