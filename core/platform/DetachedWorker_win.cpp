#include "core/platform/DetachedWorker.h"

#include "core/platform/Processes.h"
#include "core/platform/Streams_win.h"

#include <QScopeGuard>

#include <array>
#include <thread>

namespace daybook {
namespace {

void exitAtOnce()
{
    ::TerminateProcess(::GetCurrentProcess(), 0);
}

void exitAfter(std::chrono::milliseconds timeout)
{
    std::thread([timeout] {
        ::Sleep(DWORD(timeout.count()));
        exitAtOnce();
    }).detach();
}

win::Handle inheritableCopy(HANDLE handle)
{
    HANDLE copy = nullptr;
    ::DuplicateHandle(::GetCurrentProcess(), handle, ::GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return win::Handle(copy);
}

/// The new process gets these two handles and no other: a caller waits until all that it gave this one are closed.
bool startAgain(HANDLE input, HANDLE output)
{
    const win::Handle ownInput = inheritableCopy(input);
    const win::Handle ownOutput = inheritableCopy(output);
    std::array handed{ownOutput.get(), ownInput.get()};

    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> room(size);
    auto *attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    if (!::InitializeProcThreadAttributeList(attributes, 1, 0, &size))
        return false;
    const auto tidy = qScopeGuard([attributes] { ::DeleteProcThreadAttributeList(attributes); });
    ::UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, static_cast<void *>(handed.data()),
                                (ownInput ? 2 : 1) * sizeof(HANDLE), nullptr, nullptr);
    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof(STARTUPINFOEXW),
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = ownInput.get(),
                                           .hStdOutput = ownOutput.get()},
                           .lpAttributeList = attributes};

    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    ::GetModuleFileNameW(nullptr, program.data(), DWORD(program.size()));
    std::wstring commandLine = ::GetCommandLineW();
    PROCESS_INFORMATION started{};
    const auto start = [&](DWORD flags) {
        return ::CreateProcessW(program.c_str(), commandLine.data(), nullptr, nullptr, TRUE,
                                flags | DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT,
                                nullptr, nullptr, &startup.StartupInfo, &started);
    };
    // A client may end its job, with all that is in it, when the hook has answered. Not every job can be left.
    if (!start(CREATE_BREAKAWAY_FROM_JOB) && !start(0))
        return false;
    ::CloseHandle(started.hThread);
    ::CloseHandle(started.hProcess);
    return true;
}

} // namespace

Result<std::string> DetachedWorker::run(const std::string &input, const Work &work) const
{
    if (const auto job = takeOver()) {
        ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        exitAfter(workTimeout);
        HANDLE pipe = ::GetStdHandle(STD_OUTPUT_HANDLE);
        ::SetStdHandle(STD_OUTPUT_HANDLE, nullptr);
        perform(work, *job, [pipe](std::string_view bytes) {
            streams::writeWhole(pipe, bytes);
            ::CloseHandle(pipe);
            ::SetCurrentDirectoryW(L"\\"); // Or the project's folder could not be removed until the work is done.
        });
        exitAtOnce();
    }

    const Job job{processes::parentId(), QDeadlineTimer(answerTimeout), input};
    exitAfter(exitTimeout);
    handOver(job);
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    constexpr DWORD PipeBytes = 65'536;
    const bool hasStarted =
        ::CreatePipe(&readEnd, &writeEnd, nullptr, PipeBytes) && startAgain(::GetStdHandle(STD_INPUT_HANDLE), writeEnd);
    const DWORD cause = ::GetLastError();
    const win::Handle answers(readEnd);
    ::CloseHandle(writeEnd);
    if (!hasStarted)
        return Error{ErrorCode::Unavailable, win::errorText(cause)};
    return answerIn(streams::readToEnd(readEnd, job.deadline, std::string::npos));
}

} // namespace daybook
