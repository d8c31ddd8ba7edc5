#include "core/storage/Database.h"

#include "core/base/Logging.h"
#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/platform/System.h"
#include "core/platform/Variables.h"
#include "core/storage/StoreFile.h"

#include <QDir>
#include <QScopeGuard>
#include <QScopedValueRollback>

#include <thread>

namespace daybook {
namespace {

/// Long work commits after this long if a writer waits, and after the second if none does, so that no commit is large.
constexpr auto ShortestSlice = 100ms;
constexpr auto LongestSlice = 1s;
constexpr auto PollInterval = 20ms;
/// Waiting writers get this long to take their turns, so that a steady stream of them cannot stop long work.
constexpr auto LongestGap = 250ms;
constexpr auto LongestWaitForLongWork = 10min;

bool hasBackups(const QString &path)
{
    return !QDir(paths::backupFolder(path)).entryList({u"*.db"_s}, QDir::Files).isEmpty();
}

/// SQLite gives its side files the mode that the store has at the time, so they stay read-only when it no longer is.
Result<> freeSideFiles(const QString &path)
{
    const QFileInfo store(path);
    if (!store.isWritable())
        return Error{ErrorCode::Unavailable, tr("%1 cannot be written: it or its disk is read-only.").arg(path), path};
    for (const QString &side : {QString(path + u"-shm"_s), QString(path + u"-wal"_s)}) {
        if (const QFileInfo file(side); !file.exists() || file.isWritable())
            continue;
        if (!QFile::setPermissions(side, store.permissions()) || !QFileInfo(side).isWritable()) {
            return Error{ErrorCode::Unavailable,
                         tr("%1 cannot be written, because %2 beside it is read-only or another user's. "
                            "Give that file the same owner and mode.")
                             .arg(path, side),
                         path};
        }
    }
    return {};
}

} // namespace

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
    if (m_isPreparing || (m_connection && !m_whyReadOnly && storefile::identityWhileOpen(m_path) == m_identity))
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
    if (QFileInfo(m_path).size() == 0)
        RETURN_IF_FAILED(create());
    m_identity = storefile::identityWhileOpen(m_path);
    m_openedAlone = !QFileInfo::exists(m_path + u"-wal"_s);
    m_whyReadOnly.reset();
    const Result<> sideFiles = freeSideFiles(m_path);
    const Result<> opened = !sideFiles ? sideFiles : guarded([this]() -> Result<> {
        openConnection(Connection::Mode::ReadWrite);
        return {};
    });
    if (!opened && opened.error().code != ErrorCode::Unavailable)
        throw StorageFailure{opened.error()};
    if (!opened) {
        m_whyReadOnly = opened.error();
        openConnection(Connection::Mode::ReadOnly);
    }

    const QScopedValueRollback preparing(m_isPreparing, true);
    return m_prepare();
}

/// Makes the file, and gives it its first page under the lock. So a file that is empty has been cut.
Result<> Database::create()
{
    if (const QString variable = paths::variableIn(m_path);
        !variable.isEmpty() && !QFileInfo::exists(m_path.left(m_path.indexOf(variable)) + variable)) {
        return Error{ErrorCode::Invalid, tr("The store's path %1 holds the variable %2, which is not set. Write the "
                                            "path out in JOURNAL_DB_PATH or --db.")
                                             .arg(m_path, variable)};
    }
    RETURN_IF_FAILED(paths::makePrivateFolder(QFileInfo(m_path).absolutePath()));
    // A restore may be between moving the old file away and the new one in.
    std::optional<Result<FileLock>> held;
    if (!m_lock)
        RETURN_IF_FAILED(held.emplace(lock()));
    const QFileInfo file(m_path);
    if (file.size() > 0)
        return {};
    if (file.exists() && (hasBackups(m_path) || QFileInfo(m_path + u"-wal"_s).size() > 0)) {
        throw StorageFailure{
            {ErrorCode::Damaged,
             tr("%1 has been cut to 0 bytes, and was left untouched. To start afresh, delete it.").arg(m_path),
             m_path}};
    }
    RETURN_IF_FAILED(files::createPrivate(m_path));
    auto leaveNoEmptyFile = qScopeGuard([this] { QFile::remove(m_path); });
    Connection(m_path).execute("PRAGMA user_version = 0");
    leaveNoEmptyFile.dismiss();
    return {};
}

void Database::openConnection(Connection::Mode mode)
{
    m_connection.reset();
    m_connection = std::make_unique<Connection>(m_path, mode);
    setTimeout(m_timeout);
    for (const char *pragma : {"PRAGMA synchronous = FULL", "PRAGMA secure_delete = ON", Connection::UsualCache,
                               "PRAGMA journal_size_limit = 8388608"})
        m_connection->execute(pragma);
    if (ThisSystem == System::Mac) // Its fsync() leaves a commit in the drive's cache.
        m_connection->execute("PRAGMA fullfsync = ON");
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
    if (m_lock)
        return direct(work);
    RETURN_IF_FAILED(open());
    RETURN_IF_FAILED(checkWritable());
    Result<FileLock> held = lock();
    RETURN_IF_FAILED(held);
    m_lock = std::move(*held);
    const auto release = qScopeGuard([this] { m_lock.reset(); });
    return direct(work); // It looks again, since the file may have been replaced during the wait.
}

Result<> Database::direct(const Work &work)
{
    RETURN_IF_FAILED(open());
    return withAdvice([&] { return work(*m_connection); });
}

Result<> Database::vacuum()
{
    // The checkpoint takes as long again, and waiting writers get their turn before it.
    RETURN_IF_FAILED(locked([](Connection &sql) -> Result<> {
        const std::string usual = std::to_string(sql.value("PRAGMA wal_autocheckpoint").value_or(0));
        sql.execute("PRAGMA wal_autocheckpoint = 0");
        const Result<> done = guarded([&sql]() -> Result<> {
            sql.execute("VACUUM");
            return {};
        });
        sql.execute("PRAGMA wal_autocheckpoint = " + usual);
        return done;
    }));
    (void)lockQueue(LongestGap, FileLock::Mode::Exclusive);
    return locked([](Connection &sql) -> Result<> {
        sql.execute("PRAGMA wal_checkpoint(PASSIVE)");
        return {};
    });
}

Result<FileLock> Database::lock() const
{
    const auto acquire = [this](auto timeout) { return FileLock::acquire(m_path + u".lock"_s, timeout); };
    const auto isBusy = [](const Result<FileLock> &lock) { return !lock && lock.error().code == ErrorCode::Busy; };
    Result<FileLock> held = acquire(0ms);
    if (!isBusy(held))
        return held;

    // Long work sees by this that somebody waits.
    const Result<FileLock> queued = lockQueue(m_timeout, FileLock::Mode::Shared);
    const QDeadlineTimer deadline = longWorkDeadline();
    // The few steps of long work that cannot pause, such as VACUUM, are no reason to refuse a write.
    do
        held = acquire(m_timeout);
    while (isBusy(held) && !deadline.hasExpired() && m_turn.expired() && isBusy(lockTurn()));
    return held;
}

Result<FileLock> Database::lockQueue(std::chrono::milliseconds timeout, FileLock::Mode mode) const
{
    return FileLock::acquire(m_path + u".queue-lock"_s, timeout, mode);
}

Result<FileLock> Database::lockTurn() const
{
    return FileLock::acquire(m_path + u".work-lock"_s, 0ms);
}

bool Database::isPauseDue()
{
    const auto now = std::chrono::steady_clock::now();
    if (now < m_nextCheckForWaiters)
        return false;
    m_nextCheckForWaiters = now + PollInterval;
    return now - m_begunAt >= LongestSlice || !lockQueue(0ms, FileLock::Mode::Exclusive);
}

void Database::pause(const std::function<void()> &meanwhile)
{
    m_connection->execute("COMMIT");
    m_lock.reset();
    if (meanwhile)
        meanwhile();
    (void)lockQueue(LongestGap, FileLock::Mode::Exclusive);
    Result<FileLock> held = lock();
    if (!held)
        throw StorageFailure{held.error()};
    m_lock = std::move(*held);
    if (storefile::identityWhileOpen(m_path) != m_identity)
        throw StorageFailure{{ErrorCode::Conflict, tr("The store was replaced meanwhile. Try again.")}};
    begin("BEGIN IMMEDIATE");
}

Result<Database::Turn> Database::tryTurn()
{
    if (Turn held = m_turn.lock())
        return held;
    Result<FileLock> lock = lockTurn();
    if (!lock)
        return lock.error().code == ErrorCode::Busy ? Result<Turn>(Turn()) : lock.error();
    Turn turn = std::make_shared<FileLock>(std::move(*lock));
    m_turn = turn;
    return turn;
}

Result<Database::Turn> Database::awaitTurn(const Task &task)
{
    for (const QDeadlineTimer deadline = longWorkDeadline();; std::this_thread::sleep_for(PollInterval)) {
        RETURN_IF_FAILED(task.unlessStopped());
        if (Result<Turn> turn = tryTurn(); !turn || *turn)
            return turn;
        if (deadline.hasExpired())
            return busyWithLongWork();
    }
}

QDeadlineTimer Database::longWorkDeadline() const
{
    return {m_timeout < UsualTimeout ? m_timeout : LongestWaitForLongWork};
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

void Database::begin(std::string_view statement)
{
    m_connection->execute(statement);
    m_begunAt = std::chrono::steady_clock::now();
    m_nextCheckForWaiters = m_begunAt + ShortestSlice;
}

Result<> Database::transaction(std::string_view statement, const Work &work)
{
    begin(statement);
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
        if (hasBackups(m_path))
            error.message += u' ' + tr("There are backups: `daybook restore` lists them and goes back to one.");
        else if (error.code == ErrorCode::Damaged)
            error.message += u' ' + tr("If you have a backup or an export, `daybook restore FILE` goes back to it.");
        return error;
    }
}

} // namespace daybook
