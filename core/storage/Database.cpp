#include "core/storage/Database.h"

#include "core/base/Logging.h"
#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"

#include <QDir>
#include <QScopeGuard>
#include <QScopedValueRollback>

namespace daybook {

Database::Database(QString path, std::chrono::milliseconds timeout, std::function<Result<>()> prepare)
    : m_path(std::move(path)), m_timeout(timeout), m_prepare(std::move(prepare))
{
}

Database::~Database()
{
    close();
}

Result<> Database::open()
{
    if (m_isPreparing || (m_connection && files::identity(m_path) == m_identity))
        return {};
    close();
    Result<> opened = withAdvice([this] { return connect(); });
    if (!opened)
        close();
    return opened;
}

Result<> Database::connect()
{
    if (QFileInfo(m_path).isDir())
        return Error{ErrorCode::Invalid, tr("%1 is a folder. A store is one file, such as journal.db.").arg(m_path)};
    if (files::identity(m_path).isNull()) {
        RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(m_path).absolutePath()));
        // A restore may be between moving the old file away and the new one in.
        std::optional<Result<FileLock>> held;
        if (!m_holdsLock)
            RETURN_IF_FAILED(held.emplace(lock()));
        RETURN_IF_FAILED(files::createPrivate(m_path));
    }
    m_identity = files::identity(m_path);
    m_connection = std::make_unique<Connection>(m_path);
    setTimeout(m_timeout);
    for (const char *pragma : {"PRAGMA synchronous = FULL", "PRAGMA secure_delete = ON", Connection::UsualCache,
                               "PRAGMA journal_size_limit = 8388608"})
        m_connection->execute(pragma);

    const QScopedValueRollback preparing(m_isPreparing, true);
    return m_prepare();
}

void Database::close()
{
    // SQLite checkpoints when the last connection closes, but only once it has locked all others out itself.
    m_connection.reset();
}

Result<> Database::read(const Work &work)
{
    return direct([&](Connection &) { return transaction("BEGIN", work); });
}

Result<> Database::write(const Work &work)
{
    return locked([&](Connection &) { return transaction("BEGIN IMMEDIATE", work); });
}

Result<> Database::locked(const Work &work)
{
    if (m_holdsLock)
        return direct(work);
    RETURN_IF_FAILED(open());
    const Result<FileLock> held = lock();
    RETURN_IF_FAILED(held);
    const QScopedValueRollback holding(m_holdsLock, true);
    return direct(work); // It looks again, since the file may have been replaced during the wait.
}

Result<> Database::direct(const Work &work)
{
    RETURN_IF_FAILED(open());
    return withAdvice([&] { return work(*m_connection); });
}

Result<FileLock> Database::lock() const
{
    return FileLock::acquire(m_path + u".lock"_s, m_timeout);
}

Result<> Database::chooseJournalMode()
{
    const bool isRemote = files::isOnNetwork(QFileInfo(m_path).absolutePath());
    if (isRemote)
        qCWarning(storeLog) << m_path << "is on a network file system, so it is slower and only as safe as its locks.";
    const std::string wanted = isRemote ? "delete" : "wal";
    return direct([&](Connection &sql) -> Result<> {
        if (sql.value<QString>("PRAGMA journal_mode") == QString::fromStdString(wanted))
            return {};
        return locked([&](Connection &same) -> Result<> {
            same.execute("PRAGMA journal_mode = " + wanted);
            return {};
        });
    });
}

std::chrono::milliseconds Database::setTimeout(std::chrono::milliseconds timeout)
{
    if (m_connection)
        m_connection->execute("PRAGMA busy_timeout = " + std::to_string(timeout.count()));
    return std::exchange(m_timeout, timeout);
}

Result<> Database::transaction(std::string_view begin, const Work &work)
{
    m_connection->execute(begin);
    const auto tidy = qScopeGuard([this] { m_connection->shrinkCache(); });
    auto rollBack = qScopeGuard([this] {
        // This fails if SQLite has already rolled back, as it does on a full disk.
        (void)guarded([this]() -> Result<> {
            m_connection->execute("ROLLBACK");
            return {};
        });
    });
    RETURN_IF_FAILED(work(*m_connection));
    m_connection->execute("COMMIT");
    rollBack.dismiss();
    return {};
}

Result<> Database::withAdvice(const std::function<Result<>()> &work) const
{
    try {
        return work();
    } catch (const StorageFailure &failure) {
        Error error = failure.error;
        if (error.code == ErrorCode::Busy || !error.message.contains(m_path))
            return error;
        const QStringList backups = QDir(paths::backupFolder(m_path)).entryList({u"*.db"_s}, QDir::Files, QDir::Name);
        if (!backups.isEmpty())
            error.message += u' ' + tr("There are backups: `daybook restore` lists them and goes back to one.");
        else if (error.code == ErrorCode::Damaged)
            error.message += u' ' + tr("If you have a backup or an export, `daybook restore FILE` goes back to it.");
        return error;
    }
}

} // namespace daybook
