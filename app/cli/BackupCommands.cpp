#include "app/cli/BackupCommands.h"

#include "app/cli/LongWork.h"
#include "app/cli/RecordOutput.h"
#include "app/cli/TransferCommands.h"
#include "core/backup/Backups.h"
#include "core/platform/Paths.h"
#include "core/time/TimeText.h"

#include <QDir>

namespace daybook::cli {
namespace {

Result<> backUpNow(const Context &context)
{
    const Result<Backup> made = Backups(context.store).make(u"manual"_s, LongWork(tr("Backing up")).task());
    RETURN_IF_FAILED(made);
    print(made->path);
    return {};
}

void printBackups(const Context &context)
{
    const QList<Backup> backups = Backups(context.store).listCounted(context.caller);
    const auto text = [&](const Backup &backup) {
        const QString contents = backup.contents ? backup.contents->text() : tr("cannot be read");
        return u"%1  %2  %3  %4"_s.arg(localTime(backup.time, context.store.clock()),
                                       QLocale::c().formattedDataSize(backup.bytes, 1).rightJustified(10),
                                       contents.leftJustified(40), backup.path);
    };
    const auto json = [](const Backup &backup) {
        return Json{{"path", backup.path},
                    {"time", utcIsoTime(backup.time)},
                    {"reason", backup.reason},
                    {"bytes", backup.bytes},
                    {"records", backup.contents ? tallyJson(*backup.contents) : Json()}};
    };
    printList(context, backups, text, json);
    warn(backups.isEmpty() ? tr("%1 has no backups.").arg(context.store.path())
                           : tr("To go back to one: daybook restore FILE"));
}

Result<> restoreBackup(const Context &context, const std::optional<QString> &file)
{
    if (!file) {
        printBackups(context);
        return {};
    }
    const QString named = QDir(paths::backupFolder(context.store.path())).filePath(*file);
    const QString path =
        QFileInfo::exists(paths::expand(*file)) || !QFileInfo::exists(named) ? paths::expand(*file) : named;
    const Result<QString> kept = Backups(context.store).restore(path, LongWork(tr("Restoring")).task());
    RETURN_IF_FAILED(kept);
    print(tr("Restored %1 from %2.").arg(context.store.path(), path));
    if (!kept->isEmpty())
        print(tr("What it replaced is kept as %1.").arg(*kept));
    return {};
}

} // namespace

void addBackupCommands(Command &root)
{
    root.subcommand("backup", "Make a verified backup now, and print its path").run(backUpNow);
    auto &file = root.state<std::optional<QString>>();
    root.subcommand("restore", "List the backups, or go back to one")
        .optional("file", file, "A backup or a .db export. The store that it replaces is kept")
        .withPrivate("Count private records too")
        .withJson()
        .run(file, restoreBackup);
}

} // namespace daybook::cli
