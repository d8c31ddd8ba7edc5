#include "ui/backup/BackupRequests.h"

namespace daybook::backuprequests {

SlowRequest<Backup> make()
{
    return [](Store &store) { return Backups(store).make(u"manual"_s); };
}

ReadRequest<QList<Backup>> listCounted()
{
    return [](Store &store) { return Backups(store).listCounted(Caller::window()); };
}

ReadRequest<std::optional<Tally>> count(const QString &path)
{
    return [path](Store &) { return countBackup(path, Caller::window()); };
}

WriteRequest<QString> restore(const QString &path)
{
    return [path](Store &store) { return Backups(store).restore(path); };
}

} // namespace daybook::backuprequests
