#include "core/platform/LocalSocket.h"

#include "core/platform/Native_win.h"
#include "core/platform/Paths.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>

#include <array>
#include <mutex>

#include <aclapi.h>

// The pipe carries messages, because an empty one can say what a pipe cannot: that nothing more will come.
namespace daybook {
namespace {

using SharedPipe = std::shared_ptr<void>;

constexpr DWORD PipeRoom = 65'536;

SharedPipe newPipe(const std::wstring &name, DWORD flags)
{
    win::PrivateAccess access;
    if (!access.attributes()->lpSecurityDescriptor)
        return nullptr;
    return win::own(::CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags,
                                       PIPE_TYPE_MESSAGE | PIPE_READMODE_MESSAGE | PIPE_REJECT_REMOTE_CLIENTS,
                                       PIPE_UNLIMITED_INSTANCES, PipeRoom, PipeRoom, 0, access.attributes()));
}

bool isThisUsers(HANDLE pipe)
{
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ::GetSecurityInfo(pipe, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr, nullptr,
                      &descriptor);
    const win::Local<void> owned(descriptor);
    return owner && win::idText(owner) == win::userId();
}

} // namespace

struct LocalSocket::End
{
    struct Outcome
    {
        DWORD error = ERROR_SUCCESS;
        DWORD bytes = 0;
    };

    explicit End(SharedPipe opened) : m_pipe(std::move(opened)) {}

    /// The pipe closes once it has been swapped out and the last call on it has returned.
    SharedPipe swap(SharedPipe next)
    {
        const std::scoped_lock guard(m_mutex);
        return std::exchange(m_pipe, std::move(next));
    }

    /// Starts an operation, and waits for its end, the time-out or an interruption.
    Outcome await(const std::function<BOOL(HANDLE, OVERLAPPED *)> &start, DWORD timeout = INFINITE)
    {
        const SharedPipe pipe = [this] {
            const std::scoped_lock guard(m_mutex);
            return m_pipe;
        }();
        if (!pipe)
            return {ERROR_BROKEN_PIPE};
        const win::Handle done(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
        OVERLAPPED operation{.hEvent = done.get()};
        const DWORD begun = start(pipe.get(), &operation) ? ERROR_SUCCESS : ::GetLastError();
        if (begun == ERROR_IO_PENDING) {
            const std::array events{done.get(), interrupted.get()};
            if (::WaitForMultipleObjects(DWORD(events.size()), events.data(), FALSE, timeout) != WAIT_OBJECT_0)
                ::CancelIoEx(pipe.get(), &operation);
        } else if (begun != ERROR_SUCCESS && begun != ERROR_MORE_DATA) {
            return {begun};
        }
        Outcome outcome;
        if (!::GetOverlappedResult(pipe.get(), &operation, &outcome.bytes, TRUE))
            outcome.error = ::GetLastError();
        return outcome;
    }

    bool isInterrupted() const { return ::WaitForSingleObject(interrupted.get(), 0) == WAIT_OBJECT_0; }

    /// Whether there is something in `ahead`, or the input has ended.
    bool readAhead(DWORD timeout)
    {
        if (!ahead.empty() || hasEnded)
            return true;
        std::array<char, PipeRoom> buffer;
        const Outcome read =
            await([&](HANDLE pipe,
                      OVERLAPPED *operation) { return ::ReadFile(pipe, buffer.data(), PipeRoom, nullptr, operation); },
                  timeout);
        if (read.error == ERROR_OPERATION_ABORTED && read.bytes == 0 && !isInterrupted())
            return false;
        ahead.assign(buffer.data(), read.bytes);
        hasEnded = ahead.empty();
        return true;
    }

    bool send(std::string_view message)
    {
        return await([message](HANDLE pipe, OVERLAPPED *operation) {
                   return ::WriteFile(pipe, message.data(), DWORD(message.size()), nullptr, operation);
               }).error
               == ERROR_SUCCESS;
    }

    std::wstring name; ///< A listener's.
    win::Handle interrupted{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    std::string ahead;
    bool hasEnded = false;

private:
    std::mutex m_mutex;
    SharedPipe m_pipe;
};

QString LocalSocket::address(const QString &path)
{
    // What this gave, and `daybook serve` printed, stands for itself.
    if (const QString given = QDir::fromNativeSeparators(path);
        given.startsWith(u"//") && given.section(u'/', -2).startsWith(u"pipe/daybook-"))
        return u"\\\\.\\pipe\\"_s + given.section(u'/', -1);
    const QString place = win::userId() + paths::canonical(path).toCaseFolded();
    const QByteArray hash = QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256);
    return u"\\\\.\\pipe\\daybook-"_s + QString::fromLatin1(hash.left(12).toHex());
}

Result<LocalSocket> LocalSocket::listen(const QString &path)
{
    const std::wstring name = address(path).toStdWString();
    const bool isTaken = ::WaitNamedPipeW(name.c_str(), 1); // Wine 8 overlooks the flag.
    SharedPipe first = isTaken ? nullptr : newPipe(name, FILE_FLAG_FIRST_PIPE_INSTANCE);
    if (!first) {
        if (const DWORD cause = ::GetLastError(); !isTaken && cause != ERROR_ACCESS_DENIED && cause != ERROR_PIPE_BUSY)
            return Error{ErrorCode::Unavailable, tr("Cannot listen on %1: %2.").arg(path, win::errorText(cause))};
        return Error{ErrorCode::Conflict, tr("Another program is listening on %1.").arg(path)};
    }
    const auto end = std::make_shared<End>(std::move(first));
    end->name = name;
    return LocalSocket(end);
}

Result<LocalSocket> LocalSocket::connect(const QString &path)
{
    using namespace std::chrono_literals;
    const std::wstring name = address(path).toStdWString();
    // With no more than identification, whoever made the pipe cannot act as this user.
    constexpr DWORD Flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
    SharedPipe pipe;
    for (const QDeadlineTimer patience(10s);; ::WaitNamedPipeW(name.c_str(), 100)) {
        pipe = win::own(
            ::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, Flags, nullptr));
        const DWORD cause = ::GetLastError();
        if (pipe)
            break;
        if (cause == ERROR_FILE_NOT_FOUND)
            return Error{ErrorCode::NotFound, tr("Nothing is listening on %1.").arg(path)};
        if (cause != ERROR_PIPE_BUSY || patience.hasExpired())
            return Error{ErrorCode::Unavailable, tr("Cannot connect to %1: %2.").arg(path, win::errorText(cause))};
    }
    if (!isThisUsers(pipe.get()))
        return Error{ErrorCode::Unavailable, tr("%1 belongs to another user.").arg(path)};
    DWORD mode = PIPE_READMODE_MESSAGE;
    ::SetNamedPipeHandleState(pipe.get(), &mode, nullptr, nullptr);
    return LocalSocket(std::make_shared<End>(std::move(pipe)));
}

std::optional<LocalSocket> LocalSocket::accept() const
{
    while (!m_end->isInterrupted()) {
        const DWORD error = m_end->await(::ConnectNamedPipe).error;
        if (m_end->isInterrupted())
            break;
        // The next one is there before this one can close, so the name is never free for another program.
        SharedPipe taken = m_end->swap(newPipe(m_end->name, 0));
        // A client that has left again may have written first.
        if (error == ERROR_SUCCESS || error == ERROR_PIPE_CONNECTED || error == ERROR_NO_DATA)
            return LocalSocket(std::make_shared<End>(std::move(taken)));
        ::Sleep(50);
    }
    return std::nullopt;
}

std::string LocalSocket::read() const
{
    m_end->readAhead(INFINITE);
    return std::exchange(m_end->ahead, {});
}

bool LocalSocket::awaitInput(std::chrono::milliseconds timeout) const
{
    return m_end->readAhead(DWORD(timeout.count()));
}

bool LocalSocket::write(std::string_view bytes) const
{
    for (size_t at = 0; at < bytes.size(); at += PipeRoom) {
        if (!m_end->send(bytes.substr(at, PipeRoom)))
            return false;
    }
    return true;
}

void LocalSocket::finishWriting() const
{
    m_end->send("");
}

// Disconnecting would throw away what the other end has yet to read. Closing does not.
void LocalSocket::interrupt() const
{
    ::SetEvent(m_end->interrupted.get());
    m_end->swap(nullptr);
}

QString LocalSocket::peerFolder() const
{
    return {};
}

} // namespace daybook
