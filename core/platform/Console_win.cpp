#include "core/platform/Console.h"

#include "core/platform/Streams_win.h"

#include <QStringEncoder>

#include <array>

#include <shellapi.h>

namespace daybook::console {
namespace {

bool isConsole(DWORD which)
{
    DWORD mode = 0;
    HANDLE stream = ::GetStdHandle(which);
    return ::GetFileType(stream) == FILE_TYPE_CHAR && ::GetConsoleMode(stream, &mode);
}

/// A console's own code page cannot hold every character, and changing it would outlast this program.
bool writeToConsole(DWORD which, std::string_view bytes)
{
    const std::wstring text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size())).toStdWString();
    DWORD count = 0;
    for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(count)) {
        if (!::WriteConsoleW(::GetStdHandle(which), rest.data(), DWORD(rest.size()), &count, nullptr))
            return false;
    }
    return true;
}

/// Ctrl+Z at the start of a line ends the input.
std::string readFromConsole(size_t mostBytes)
{
    constexpr size_t BytesPerUnit = 3;
    static QStringEncoder utf8(QStringEncoder::Utf8); // It keeps half a surrogate pair for the next call.
    std::array<char16_t, 4096> buffer;
    std::string bytes;
    for (DWORD count = 0; bytes.empty();) {
        const size_t room = std::clamp<size_t>(mostBytes / BytesPerUnit, 1, buffer.size());
        if (!::ReadConsoleW(::GetStdHandle(STD_INPUT_HANDLE), buffer.data(), DWORD(room), &count, nullptr) || count == 0
            || buffer.front() == u'\x1a')
            break;
        bytes = QByteArray(utf8(QStringView(buffer.data(), count))).toStdString();
        std::erase(bytes, '\r');
    }
    return bytes;
}

} // namespace

QByteArrayList start(int /*argc*/, char ** /*argv*/)
{
    // Every program that this one starts would get them too, and whoever reads them would wait for that to end.
    for (const DWORD which : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        ::SetHandleInformation(::GetStdHandle(which), HANDLE_FLAG_INHERIT, 0);

    // The C runtime's own are in the system's code page, and may have had their wildcards expanded.
    int count = 0;
    const win::Local<wchar_t *> words(::CommandLineToArgvW(::GetCommandLineW(), &count));
    QByteArrayList arguments;
    for (int index = 1; index < count; ++index)
        arguments.append(QString::fromWCharArray(words.get()[index]).toUtf8());
    return arguments;
}

std::string read(size_t mostBytes)
{
    return isInputTerminal() ? readFromConsole(mostBytes)
                             : streams::readChunk(::GetStdHandle(STD_INPUT_HANDLE), mostBytes);
}

bool awaitInput(std::chrono::milliseconds timeout)
{
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    return isInputTerminal() ? ::WaitForSingleObject(input, DWORD(timeout.count())) == WAIT_OBJECT_0
                             : streams::awaitInput(input, QDeadlineTimer(timeout));
}

std::optional<std::string> readAll(std::chrono::milliseconds timeout, size_t mostBytes)
{
    return streams::readToEnd(::GetStdHandle(STD_INPUT_HANDLE), QDeadlineTimer(timeout), mostBytes);
}

bool write(std::string_view bytes)
{
    static const bool toConsole = isConsole(STD_OUTPUT_HANDLE);
    return toConsole ? writeToConsole(STD_OUTPUT_HANDLE, bytes)
                     : streams::writeWhole(::GetStdHandle(STD_OUTPUT_HANDLE), bytes);
}

bool writeError(std::string_view bytes)
{
    return isConsole(STD_ERROR_HANDLE) ? writeToConsole(STD_ERROR_HANDLE, bytes)
                                       : streams::writeWhole(::GetStdHandle(STD_ERROR_HANDLE), bytes);
}

bool isInputFed()
{
    const DWORD type = ::GetFileType(::GetStdHandle(STD_INPUT_HANDLE));
    return type == FILE_TYPE_PIPE || type == FILE_TYPE_DISK;
}

bool isInputTerminal()
{
    static const bool isTerminal = isConsole(STD_INPUT_HANDLE);
    return isTerminal;
}

bool isErrorOutputTerminal()
{
    DWORD mode = 0;
    HANDLE stream = ::GetStdHandle(STD_ERROR_HANDLE);
    return ::GetConsoleMode(stream, &mode) && ::SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool hasErrorOutput()
{
    const DWORD type = ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE));
    return type == FILE_TYPE_PIPE || type == FILE_TYPE_DISK || isConsole(STD_ERROR_HANDLE);
}

} // namespace daybook::console
