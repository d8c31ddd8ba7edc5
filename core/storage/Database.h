#pragma once

#include "core/platform/FileLock.h"
#include "core/platform/FileSystem.h"
#include "core/storage/Connection.h"
#include "core/storage/Task.h"

#include <QDeadlineTimer>

#include <functional>

namespace daybook {

/// One SQLite file that many processes share. It opens the file, reopens it if a restore has replaced it, and runs
/// transactions, each commit and checkpoint under one advisory lock: SQLite before 3.51.3 can lose commits when two
/// connections write and checkpoint a WAL at the same instant.
class Database
{
public:
    using Work = std::function<Result<>(Connection &)>;

    static constexpr std::chrono::milliseconds UsualTimeout = 10s;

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

    /// Writes the file anew, which is the one sure way to clear its unused parts. Writers wait meanwhile.
    Result<> vacuum();

    /// Takes the lock without opening the file, for replacing it.
    Result<FileLock> lock() const;

    /// Whether a write() has gone on for so long that it should pause().
    bool isPauseDue();
    /// Inside write(): commits, lets every waiting writer in, runs `meanwhile` without the lock, and begins another
    /// transaction. No statement may be running. Throws StorageFailure.
    void pause(const std::function<void()> &meanwhile = {});

    /// The right to pause, which one connection has at a time. The system takes it from a process that dies, which is
    /// how others know that its work was cut off.
    using Turn = std::shared_ptr<FileLock>;
    /// Null if another has it.
    Result<Turn> tryTurn();
    Result<Turn> awaitTurn(const Task &task);
    /// For how long to wait for another's long work: far longer than for a lock, unless the timeout is a short one.
    QDeadlineTimer longWorkDeadline() const;

    /// Fails if the file could be opened only for reading, as on a full disk or a read-only mount, and says why.
    Result<> checkWritable() const { return m_whyReadOnly ? Result<>(*m_whyReadOnly) : Result<>(); }

    /// Whether no other connection had the file open when this one opened it. Only WAL mode can tell.
    bool openedAlone() const { return m_openedAlone; }

    /// Switches to WAL, or on a network file system to a rollback journal. It writes to the file, so call it only once
    /// the file is known to be a store.
    Result<> chooseJournalMode();

    /// How long to wait for other writers. Returns the value that it replaces.
    std::chrono::milliseconds setTimeout(std::chrono::milliseconds timeout);

private:
    Result<> transaction(std::string_view statement, const Work &work);
    void begin(std::string_view statement);
    Result<> connect();
    Result<> create();
    void openConnection(Connection::Mode mode);
    Result<FileLock> lockQueue(std::chrono::milliseconds timeout, FileLock::Mode mode) const;
    Result<FileLock> lockTurn() const;
    Result<> withAdvice(const std::function<Result<>()> &work) const;

    QString m_path;
    std::chrono::milliseconds m_timeout;
    std::function<Result<>()> m_prepare;
    std::unique_ptr<Connection> m_connection;
    files::Identity m_identity;
    std::optional<FileLock> m_lock;
    std::weak_ptr<FileLock> m_turn;
    std::chrono::steady_clock::time_point m_begunAt;
    std::chrono::steady_clock::time_point m_nextCheckForWaiters;
    std::optional<Error> m_whyReadOnly;
    bool m_openedAlone = false;
    bool m_isPreparing = false;
};

} // namespace daybook
