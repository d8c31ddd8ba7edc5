#include "app/cli/WindowCommands.h"

#include "core/platform/Display.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"

#include <QFileInfo>
#include <QProcess>

namespace daybook::cli {
namespace {

/// The app goes on by itself, so the terminal is free at once. If it runs already, the new process hands over to it.
Result<> startWindowProgram(const Store &store, const QStringList &arguments)
{
    const QString name = u"daybook-gui"_s;
    const QString beside = paths::ownProgram(name);
    const QString program = QFileInfo(beside).isExecutable() ? beside : processes::findProgram(name);
    if (program.isEmpty())
        return Error{ErrorCode::Unavailable, tr("daybook-gui is not installed. For the commands, run: daybook --help")};
    if (!display::exists())
        return Error{ErrorCode::Unavailable,
                     tr("There is no display for the window. For the commands, run: daybook --help")};

    display::yieldFocus();
    QProcess process;
    process.setProgram(program);
    process.setArguments(QStringList{u"--db"_s, store.path()} + arguments);
    process.setWorkingDirectory(paths::home()); // Windows would keep the user's own folder from being removed.
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice()); // A caller may wait for that to close.
    if (!process.startDetached())
        return Error{ErrorCode::Unavailable, tr("Cannot start %1: %2").arg(program, process.errorString())};
    return {};
}

} // namespace

void addWindowCommands(Command &root)
{
    root.run([](const Context &context) { return startWindowProgram(context.store, {}); });
    root.subcommand("quick-add", "Open the quick-add box").run([](const Context &context) {
        return startWindowProgram(context.store, {u"--quick-add"_s});
    });
}

} // namespace daybook::cli
