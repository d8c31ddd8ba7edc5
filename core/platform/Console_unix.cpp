#include "core/platform/Console.h"

#include "core/platform/Descriptors_unix.h"

#include <sys/stat.h>
#include <unistd.h>

namespace daybook::console {

QByteArrayList start(int argc, char **argv)
{
    return {argv + std::min(argc, 1), argv + argc};
}

std::string read(size_t mostBytes)
{
    return descriptors::readChunk(STDIN_FILENO, mostBytes);
}

bool awaitInput(std::chrono::milliseconds timeout)
{
    return descriptors::awaitInput(STDIN_FILENO, timeout);
}

std::optional<std::string> readAll(std::chrono::milliseconds timeout, size_t mostBytes)
{
    return descriptors::readToEnd(STDIN_FILENO, QDeadlineTimer(timeout), mostBytes);
}

bool write(std::string_view bytes)
{
    return descriptors::writeWhole(STDOUT_FILENO, bytes);
}

bool writeError(std::string_view bytes)
{
    return descriptors::writeWhole(STDERR_FILENO, bytes);
}

bool isInputFed()
{
    struct stat status = {};
    return ::fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

bool isInputTerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

bool isErrorOutputTerminal()
{
    return ::isatty(STDERR_FILENO) != 0;
}

bool hasErrorOutput()
{
    struct stat status = {};
    struct stat nowhere = {};
    return ::fstat(STDERR_FILENO, &status) == 0 && ::stat("/dev/null", &nowhere) == 0
           && !(S_ISCHR(status.st_mode) && status.st_rdev == nowhere.st_rdev);
}

} // namespace daybook::console
