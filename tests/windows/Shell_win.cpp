// The sh.exe of the tests' git. That reaches a repository in a folder by `sh -c "PROGRAM 'FOLDER'"`, and this runs no
// other kind of command.

#include <string>

#include <windows.h>

int wmain(int argc, wchar_t **argv)
{
    std::wstring command;
    for (const wchar_t unit : std::wstring(argc > 2 ? argv[2] : L""))
        command += unit == L'\'' ? L'"' : unit;
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    DWORD code = 127;
    if (::CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &started)) {
        ::WaitForSingleObject(started.hProcess, INFINITE);
        ::GetExitCodeProcess(started.hProcess, &code);
    }
    return int(code);
}
