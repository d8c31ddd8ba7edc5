#include "core/platform/FileLock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace daybook {

qintptr FileLock::open(const QString &path)
{
    return ::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

FileLock::Attempt FileLock::tryToTake(Mode mode) const
{
    if (::flock(int(m_handle), (mode == Mode::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
        return Attempt::Taken;
    return errno == EWOULDBLOCK || errno == EINTR ? Attempt::Busy : Attempt::Failed;
}

void FileLock::pause(std::chrono::microseconds length)
{
    std::this_thread::sleep_for(length);
}

FileLock::~FileLock()
{
    if (m_handle < 0)
        return;
    ::flock(int(m_handle), LOCK_UN); // Closing is not enough while another thread's child has yet to exec.
    ::close(int(m_handle));
}

} // namespace daybook
