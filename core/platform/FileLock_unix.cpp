#include "core/platform/FileLock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace daybook {

Result<FileLock> FileLock::acquire(const QString &path, std::chrono::milliseconds timeout, Mode mode)
{
    using namespace std::chrono_literals;
    const auto refusal = [&path] {
        const QString cause = qt_error_string(errno);
        return Error{ErrorCode::Unavailable,
                     tr("%1 cannot be locked: %2. Check that its folder is not read-only or full.").arg(path, cause)};
    };

    FileLock lock(::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (lock.m_handle < 0)
        return refusal();

    // flock() has no time-out. The pause stays short, or a writer that never rests would starve the others.
    const int operation = (mode == Mode::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB;
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    for (auto pause = 100us; ::flock(int(lock.m_handle), operation) != 0; pause = std::min(2 * pause, 2000us)) {
        if (errno != EWOULDBLOCK && errno != EINTR)
            return refusal();
        if (std::chrono::steady_clock::now() >= deadline) {
            return Error{
                ErrorCode::Busy,
                tr("The store is busy: another program still holds %1. Nothing was changed; try again.").arg(path)};
        }
        std::this_thread::sleep_for(pause);
    }
    return lock;
}

FileLock &FileLock::operator=(FileLock &&other) noexcept
{
    std::swap(m_handle, other.m_handle);
    return *this;
}

FileLock::~FileLock()
{
    if (m_handle < 0)
        return;
    ::flock(int(m_handle), LOCK_UN); // Closing is not enough while another thread's child has yet to exec.
    ::close(int(m_handle));
}

} // namespace daybook
