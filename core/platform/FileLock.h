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

    qintptr m_handle;
};

} // namespace daybook
