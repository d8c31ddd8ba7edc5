#include "ui/backup/BackupRequests.h"

namespace daybook::backuprequests {

LongRequest<Backup> make()
{
    return [](Store &store, const Task &task) { return Backups(store).make(u"manual"_s, task); };
}

ReadRequest<QList<Backup>> listCounted()
{
    return [](Store &store) { return Backups(store).listCounted(Caller::window()); };
}

ReadRequest<std::optional<Tally>> count(const QString &path)
{
    return [path](Store &) { return countBackup(path, Caller::window()); };
}

LongRequest<QString> restore(const QString &path)
{
    return [path](Store &store, const Task &task) { return Backups(store).restore(path, task); };
}

} // namespace daybook::backuprequests
