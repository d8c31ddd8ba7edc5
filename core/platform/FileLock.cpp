#include "core/platform/FileLock.h"

#include "core/platform/FileSystem.h"

namespace daybook {

Result<FileLock> FileLock::acquire(const QString &path, std::chrono::milliseconds timeout, Mode mode)
{
    using namespace std::chrono_literals;
    const auto refusal = [&path] {
        const QString cause = files::lastFailure();
        return Error{ErrorCode::Unavailable,
                     tr("%1 cannot be locked: %2. Check that its folder is not read-only or full.").arg(path, cause)};
    };

    FileLock lock(open(path));
    if (lock.m_handle == -1)
        return refusal();

    // Such locks have no time-out. The pause stays short, or a writer that never rests would starve the others.
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    for (auto length = 100us;; length = std::min(2 * length, 2000us)) {
        const Attempt attempt = lock.tryToTake(mode);
        if (attempt == Attempt::Taken)
            return lock;
        if (attempt == Attempt::Failed)
            return refusal();
        if (std::chrono::steady_clock::now() >= deadline) {
            return Error{
                ErrorCode::Busy,
                tr("The store is busy: another program still holds %1. Nothing was changed; try again.").arg(path)};
        }
        pause(length);
    }
}

FileLock &FileLock::operator=(FileLock &&other) noexcept
{
    std::swap(m_handle, other.m_handle);
    return *this;
}

} // namespace daybook
