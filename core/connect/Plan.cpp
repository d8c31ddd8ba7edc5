#include "core/connect/Plan.h"

#include "core/base/Text.h"
#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"

#include <QDir>
#include <QProcess>
#include <QSaveFile>

namespace daybook {
namespace {

constexpr int CommandTimeoutMs = 120'000;

/// A link is written through. A new file is for this user alone, and an old one keeps its permissions.
Result<> replaceFile(const QString &path, const QByteArray &bytes, bool isProgram = false)
{
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(path).path()));
    const bool isNew = !QFile::exists(path);
    QSaveFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (isOpen && (isNew || isProgram))
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | (isProgram ? QFile::ExeOwner : QFile::Permission()));
    if (!isOpen || !files::writeAll(file, bytes) || !file.commit())
        return Error{ErrorCode::Unavailable, tr("%1 cannot be written: %2").arg(path, file.errorString())};
    return {};
}

QString freeBackupPath(const QString &path, const Clock &clock)
{
    const QString stem = path + u".daybook-"_s + clock.local(clock.now()).toString(u"yyyyMMdd-HHmmss"_s);
    QString backup = stem + u".bak"_s;
    for (int number = 2; QFile::exists(backup); ++number)
        backup = stem + u"-%1.bak"_s.arg(number);
    return backup;
}

Result<> runClientCommand(const QStringList &command)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    // Away from any project, whose own settings are not ours to change.
    process.setWorkingDirectory(QDir::rootPath());
    // A program from npm needs the Node.js beside it, which a window's PATH may lack.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"PATH"_s, environment.value(u"PATH"_s) + QDir::listSeparator()
                                      + QDir::toNativeSeparators(QFileInfo(command.first()).path()));
    process.setProcessEnvironment(environment);
    processes::start(process, command.first(), command.mid(1));
    const bool hasFinished = process.waitForFinished(CommandTimeoutMs);
    if (hasFinished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {};
    const QString cause = hasFinished ? oneLine(QString::fromUtf8(process.readAll()), 1'000) : process.errorString();
    return Error{ErrorCode::Unavailable, tr("`%1` failed: %2").arg(command.join(u' '), cause)};
}

} // namespace

void Plan::putUsersFile(const QString &path, const FileBytes &before, const QByteArray &after)
{
    files.append({.path = path, .before = before, .after = after, .isBackedUp = true});
    steps.append((before ? tr("Back up %1, and keep its other settings.") : tr("Create %1.")).arg(path));
}

Result<bool> Plan::put(const QString &path, const FileBytes &bytes, bool isProgram)
{
    const auto before = readIfPresent(path);
    RETURN_IF_FAILED(before);
    if (*before == bytes && (!isProgram || QFileInfo(path).isExecutable()))
        return false;
    files.append({.path = path, .before = *before, .after = bytes, .isProgram = isProgram});
    return true;
}

Result<QStringList> Plan::apply(const Clock &clock) const
{
    for (const File &file : files) {
        const auto now = readIfPresent(file.path);
        RETURN_IF_FAILED(now);
        if (*now != file.before)
            return Error{ErrorCode::Conflict,
                         tr("%1 has just changed, so nothing was done. Try again.").arg(file.path)};
    }

    QStringList backups;
    for (const File &file : files) {
        if (file.isBackedUp && file.before) {
            backups.append(freeBackupPath(file.path, clock));
            RETURN_IF_FAILED(replaceFile(backups.last(), *file.before));
        }
        if (file.after && (file.after != file.before || file.isProgram))
            RETURN_IF_FAILED(replaceFile(file.path, *file.after, file.isProgram));
        if (!file.after && file.before && !QFile::remove(file.path))
            return Error{ErrorCode::Unavailable, tr("%1 cannot be removed.").arg(file.path)};
    }
    for (const QStringList &command : commands)
        RETURN_IF_FAILED(runClientCommand(command));
    if (!obsoleteFolder.isEmpty())
        QDir(obsoleteFolder).removeRecursively();
    return backups;
}

} // namespace daybook
