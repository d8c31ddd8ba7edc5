#pragma once

#include "core/base/Result.h"

#include <chrono>
#include <memory>

namespace daybook {

/// An advisory lock on a side file, held until it is destroyed. The system drops it if the process dies.
/// It excludes other threads as well as other processes.
class FileLock
{
public:
    enum class Mode { Exclusive, Shared };

    /// Fails with ErrorCode::Busy if the lock is not free within `timeout`.
    static Result<FileLock> acquire(const QString &path, std::chrono::milliseconds timeout,
                                    Mode mode = Mode::Exclusive);

    FileLock(FileLock &&other) noexcept : m_handle(std::exchange(other.m_handle, -1)) {}
    FileLock &operator=(FileLock &&other) noexcept;
    ~FileLock();

private:
    explicit FileLock(qintptr handle) : m_handle(handle) {}

    enum class Attempt { Taken, Busy, Failed };

    /// What each system supplies. After a failure, files::lastFailure() gives its cause.
    static qintptr open(const QString &path);
    Attempt tryToTake(Mode mode) const;
    static void pause(std::chrono::microseconds length);

    qintptr m_handle;
};

} // namespace daybook
