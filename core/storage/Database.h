#pragma once

#include "core/platform/FileLock.h"
#include "core/platform/FileSystem.h"
#include "core/storage/Connection.h"

#include <functional>

namespace daybook {

/// One SQLite file that many processes share. It opens the file, reopens it if a restore has replaced it, and runs
/// transactions, each commit and checkpoint under one advisory lock: SQLite before 3.51.3 can lose commits when two
/// connections write and checkpoint a WAL at the same instant.
class Database
{
public:
    using Work = std::function<Result<>(Connection &)>;

    /// `prepare` runs after each opening, to check and migrate the file. If it fails the file is closed again.
    Database(QString path, std::chrono::milliseconds timeout, std::function<Result<>()> prepare);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<> open();
    void close();

    /// Runs `work` on one snapshot.
    Result<> read(const Work &work);
    /// Runs `work` in an immediate transaction, which is rolled back unless it succeeds.
    Result<> write(const Work &work);
    /// Runs `work` under the lock but in no transaction, as VACUUM and checkpoints need.
    Result<> locked(const Work &work);
    /// Runs `work` with neither the lock nor a transaction, as VACUUM INTO needs.
    Result<> direct(const Work &work);

    /// Takes the lock without opening the file, for replacing it.
    Result<FileLock> lock() const;

    /// Switches to WAL, or on a network file system to a rollback journal. It writes to the file, so call it only once
    /// the file is known to be a store.
    Result<> chooseJournalMode();

    /// How long to wait for other writers. Returns the value that it replaces.
    std::chrono::milliseconds setTimeout(std::chrono::milliseconds timeout);

private:
    Result<> transaction(std::string_view begin, const Work &work);
    Result<> connect();
    Result<> withAdvice(const std::function<Result<>()> &work) const;

    QString m_path;
    std::chrono::milliseconds m_timeout;
    std::function<Result<>()> m_prepare;
    std::unique_ptr<Connection> m_connection;
    files::Identity m_identity;
    bool m_holdsLock = false;
    bool m_isPreparing = false;
};

} // namespace daybook
