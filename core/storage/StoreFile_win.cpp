#include "core/storage/StoreFile.h"

#include "core/platform/Paths.h"
#include "core/platform/StateFile.h"

#include <QFile>
#include <QUuid>

#include <algorithm>
#include <array>
#include <memory>

#include <sqlite3.h>

// Windows does not replace a file that is open. So the pages are copied into it, in one transaction, and a file beside
// it says that it is another store now. Qt does not offer SQLite's call for that. A second copy of SQLite in the
// process does no harm here, where locks belong to a handle.
namespace daybook::storefile {
namespace {

using Sqlite = std::unique_ptr<sqlite3, int (*)(sqlite3 *)>;

QString generationFile(const QString &store)
{
    return store + u".generation"_s;
}

quint64 generationOf(const QString &store)
{
    return QFile::exists(generationFile(store)) ? readStateFile(generationFile(store)).toULongLong() : 0;
}

Result<> startGeneration(const QString &store)
{
    return writeStateFile(generationFile(store), QByteArray::number(QUuid::createUuid().data1));
}

Sqlite openWithSqlite(const QString &path)
{
    constexpr int PatienceMs = 10'000;
    sqlite3 *opened = nullptr;
    sqlite3_open_v2(paths::forLibrary(path).toUtf8().constData(), &opened, SQLITE_OPEN_READWRITE, nullptr);
    sqlite3_busy_timeout(opened, PatienceMs);
    return {opened, sqlite3_close};
}

std::string pageSizeOf(sqlite3 *database)
{
    std::string size;
    const auto keep = [](void *into, int /*count*/, char **values, char ** /*names*/) {
        *static_cast<std::string *>(into) = values[0];
        return 0;
    };
    sqlite3_exec(database, "PRAGMA schema_version; PRAGMA page_size", keep, &size, nullptr);
    return size;
}

Result<> copyPages(const QString &store, const QString &incoming)
{
    const Sqlite source = openWithSqlite(incoming);
    const Sqlite target = openWithSqlite(store);
    // A file with a WAL takes no pages of another size.
    if (const std::string size = pageSizeOf(target.get()); size != pageSizeOf(source.get())) {
        const std::string resize = "PRAGMA journal_mode = DELETE; PRAGMA page_size = " + size + "; VACUUM";
        sqlite3_exec(source.get(), resize.c_str(), nullptr, nullptr, nullptr);
    }
    sqlite3_backup *copy = sqlite3_backup_init(target.get(), "main", source.get(), "main");
    const int outcome = copy ? sqlite3_backup_step(copy, -1) : sqlite3_errcode(target.get());
    sqlite3_backup_finish(copy);
    if (outcome != SQLITE_DONE) {
        return Error{ErrorCode::Unavailable,
                     tr("%1 cannot be replaced while it is open (%2). Close Daybook and its clients, and try again.")
                         .arg(store, QString::fromUtf8(sqlite3_errstr(outcome)))};
    }
    sqlite3_exec(target.get(), "PRAGMA wal_checkpoint(TRUNCATE)", nullptr, nullptr, nullptr);
    return {};
}

} // namespace

files::Identity identity(const QString &store)
{
    files::Identity file = files::identity(store);
    if (!file.isNull())
        file.inode += generationOf(store);
    return file;
}

files::Identity identityWhileOpen(const QString &store)
{
    return {.inode = generationOf(store)};
}

Result<> replace(const QString &store, const QString &incoming)
{
    const bool isAlone =
        std::ranges::all_of(std::array{u"-wal"_s, u"-shm"_s, u"-journal"_s}, [&](const QString &suffix) {
            return QFile::remove(store + suffix) || !QFile::exists(store + suffix);
        });
    if (isAlone) {
        if (Result<> renamed = files::replace(incoming, store); renamed || !QFile::exists(store))
            return renamed;
    }
    // Before, in case this process dies after the copy. After, for those who reopened the store in between.
    RETURN_IF_FAILED(startGeneration(store));
    RETURN_IF_FAILED(copyPages(store, incoming));
    return startGeneration(store);
}

} // namespace daybook::storefile
