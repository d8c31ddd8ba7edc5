#include "core/platform/FileLock.h"

#include "core/platform/Native_win.h"

#include <bit>

namespace daybook {
namespace {

HANDLE handleOf(qintptr number)
{
    return std::bit_cast<HANDLE>(number);
}

} // namespace

qintptr FileLock::open(const QString &path)
{
    win::Handle file = win::openShared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    return file ? reinterpret_cast<qintptr>(file.release()) : -1;
}

FileLock::Attempt FileLock::tryToTake(Mode mode) const
{
    OVERLAPPED start{};
    const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (mode == Mode::Exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    if (::LockFileEx(handleOf(m_handle), flags, 0, 1, 0, &start))
        return Attempt::Taken;
    return ::GetLastError() == ERROR_LOCK_VIOLATION ? Attempt::Busy : Attempt::Failed;
}

void FileLock::pause(std::chrono::microseconds length)
{
    win::pause(length);
}

FileLock::~FileLock()
{
    if (m_handle == -1)
        return;
    ::UnlockFile(handleOf(m_handle), 0, 0, 1, 0); // After closing alone, the system unlocks when it gets round to it.
    ::CloseHandle(handleOf(m_handle));
}

} // namespace daybook
