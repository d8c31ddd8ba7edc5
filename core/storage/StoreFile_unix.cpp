#include "core/storage/StoreFile.h"

#include <QFile>

namespace daybook::storefile {

files::Identity identity(const QString &store)
{
    return files::identity(store);
}

files::Identity identityWhileOpen(const QString &store)
{
    return identity(store);
}

Result<> replace(const QString &store, const QString &incoming)
{
    for (const QString &suffix : {u"-wal"_s, u"-shm"_s, u"-journal"_s})
        QFile::remove(store + suffix);
    return files::replace(incoming, store);
}

} // namespace daybook::storefile
