#include "core/platform/Processes.h"

#include "core/platform/Paths.h"
#include "core/platform/System.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace daybook::processes {
namespace {

/// A window that was started from a desktop menu often lacks the shell's PATH, and so does a client that was running
/// when the program was installed.
QStringList usualProgramFolders()
{
    QStringList folders{paths::expand(u"~/.local/bin"_s), paths::expand(u"~/.claude/local"_s)};
    if (ThisSystem == System::Mac)
        folders << u"/opt/homebrew/bin"_s << u"/usr/local/bin"_s;
    if (ThisSystem == System::Windows) {
        folders << paths::desktopSettingsFolder() + u"/npm"_s << paths::localAppData() + u"/Programs/Git/cmd"_s
                << paths::fromEnvironment("ProgramFiles", u"C:/Program Files"_s) + u"/Git/cmd"_s;
    }
    return folders;
}

} // namespace

QString findProgram(const QString &name)
{
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    // Among the aliases of Windows, `claude` is Claude Desktop.
    folders.removeIf(
        [](const QString &folder) { return QDir::isRelativePath(folder) || folder.contains(u"\\WindowsApps"); });
    return QStandardPaths::findExecutable(name, folders + usualProgramFolders());
}

bool startGit(QProcess &process, const QStringList &arguments)
{
    const QString git = findProgram(u"git"_s);
    if (git.isEmpty())
        return false;
    const QStringList ofSystem =
        ThisSystem == System::Windows ? QStringList{u"-c"_s, u"core.longpaths=true"_s} : QStringList();
    start(process, git, ofSystem + arguments);
    return process.waitForStarted();
}

QString adviceOnGit()
{
    if (ThisSystem == System::Windows)
        return tr("Install Git for Windows, for example with: winget install Git.Git");
    return ThisSystem == System::Mac ? tr("Install git, for example with: xcode-select --install") : tr("Install git.");
}

} // namespace daybook::processes
