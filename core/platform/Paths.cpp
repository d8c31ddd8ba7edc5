#include "core/platform/Paths.h"

#include "core/platform/FileSystem.h"
#include "core/platform/System.h"
#include "core/platform/Variables.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace daybook::paths {
namespace {

constexpr auto UsualConfigFolder = "/.config/daybook"_L1;
constexpr auto ConfigName = "/daybook.conf"_L1;

std::function<Folders()> &folderSource()
{
    static std::function<Folders()> source = [] { return Folders(); };
    return source;
}

/// A relative one is ignored, since opt-outs would depend on the current folder.
QString ownFolderIn(const char *variable)
{
    const QString given = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return QDir::isAbsolutePath(given) ? given + u"/daybook"_s : QString();
}

QString folderInUse(QString Folders::*which, const QString &usual)
{
    QString folder = foldersOfEnvironment().*which;
    if (folder.isEmpty())
        folder = folderSource()().*which;
    return folder.isEmpty() ? home() + usual : folder;
}

/// Follows links as far as the path exists.
QString resolved(const QString &path)
{
    const QFileInfo file(path);
    if (QString known = real(path); !known.isEmpty())
        return known;
    const QString parent = file.absolutePath();
    return parent == path ? path : QDir(resolved(parent)).filePath(file.fileName());
}

/// On Windows, Git Bash writes a drive as `/c/` and Cursor as `/c:/`, and clients differ in its letter's case.
QString withOwnSpelling(const QString &given)
{
    if (ThisSystem != System::Windows)
        return given;
    QString path = QDir::fromNativeSeparators(given);
    if (path.endsWith(u'"')) // What a command line makes of "C:\My Notes\". No name holds a quote.
        path.chop(1);
    if (path.size() > 2 && path[0] == u'/' && path[1].isLetter() && (path[2] == u':' || path[2] == u'/')) {
        if (const QString drive = path[1] + u":/"_s; path[2] == u':' || QFileInfo::exists(drive))
            path = drive + path.section(u'/', 2);
    }
    if (path.size() > 1 && path[1] == u':')
        path[0] = path[0].toUpper();
    return path;
}

} // namespace

QString home()
{
    // Qt asks Windows for the profile's folder, and so ignores the variable.
    const QString profile = ThisSystem == System::Windows ? qEnvironmentVariable("USERPROFILE") : QString();
    return profile.isEmpty() ? QDir::homePath() : QDir::cleanPath(withOwnSpelling(profile));
}

QString expand(const QString &path, const QString &folder)
{
    const QString given = withOwnSpelling(path);
    const bool inHome = given == u'~' || given.startsWith(u"~/");
    return QDir::cleanPath(QDir(folder).absoluteFilePath(inHome ? home() + given.mid(1) : withHomeVariable(given)));
}

QString fromEnvironment(const char *variable, const QString &usual)
{
    return expand(qEnvironmentVariableIsEmpty(variable) ? usual : qEnvironmentVariable(variable));
}

QString canonical(const QString &path)
{
    return resolved(expand(path));
}

QString canonicalPlace(const QString &path)
{
    const QFileInfo file(expand(path));
    return file.isSymbolicLink() || file.isJunction() ? QDir(resolved(file.path())).filePath(file.fileName())
                                                      : resolved(file.filePath());
}

QString existingFolderOf(const QString &path)
{
    QString folder = QFileInfo(path).path();
    while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
        folder = QFileInfo(folder).path();
    return folder;
}

QString ownProgram(const QString &name)
{
    QString folder = QCoreApplication::applicationDirPath();
    // Homebrew removes the folder of a version, and keeps a link to the current one.
    if (constexpr auto Cellar = "/Cellar/daybook/"_L1; folder.contains(Cellar)) {
        const QString inside = folder.section(Cellar, -1).section(u'/', 1);
        folder = folder.section(Cellar, 0, -2) + u"/opt/daybook/"_s + inside;
    }
    return folder + u'/' + name + (ThisSystem == System::Windows ? u".exe"_s : QString());
}

QString desktopSettingsFolder()
{
    if (ThisSystem == System::Windows)
        return fromEnvironment("APPDATA", u"~/AppData/Roaming"_s);
    if (ThisSystem == System::Mac)
        return expand(u"~/Library/Application Support"_s);
    return fromEnvironment("XDG_CONFIG_HOME", u"~/.config"_s);
}

QString localAppData()
{
    return fromEnvironment("LOCALAPPDATA", u"~/AppData/Local"_s);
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
    return folderInUse(&Folders::config, UsualConfigFolder) + ConfigName;
}

QString usualConfigFile()
{
    return home() + UsualConfigFolder + ConfigName;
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
    if (files::createPrivateFolder(path))
        return {};
    const QString cause = files::lastFailure();
    if (QFileInfo(path).isDir()) // Another process made it in the meantime.
        return {};
    return Error{ErrorCode::Unavailable, tr("The folder %1 cannot be created: %2.").arg(path, cause)};
}

} // namespace daybook::paths
