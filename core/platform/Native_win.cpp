#include "core/platform/Native_win.h"

#include <QDir>

#include <array>

#include <sddl.h>

namespace daybook::win {

Handle own(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

std::wstring longName(const QString &path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QDir().absoluteFilePath(path)));
    if (native.startsWith(u"\\\\?\\"))
        return native.toStdWString();
    const bool isShare = native.startsWith(u"\\\\");
    return QString(isShare ? u"\\\\?\\UNC"_s + native.sliced(1) : u"\\\\?\\"_s + native).toStdWString();
}

Handle openShared(const QString &path, DWORD access, DWORD disposition)
{
    return own(::CreateFileW(longName(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                             nullptr, disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

QString errorText(DWORD code)
{
    const QString text = qt_error_string(int(code)).trimmed();
    return text.endsWith(u'.') || text.endsWith(u'。') ? text.chopped(1) : text;
}

void pause(std::chrono::microseconds length)
{
    constexpr DWORD HighResolution = 2; // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which MinGW-w64 10 lacks.
    const Handle timer(::CreateWaitableTimerExW(nullptr, nullptr, HighResolution, TIMER_ALL_ACCESS));
    const LARGE_INTEGER due{.QuadPart = -10 * length.count()};
    if (timer && ::SetWaitableTimer(timer.get(), &due, 0, nullptr, nullptr, FALSE))
        ::WaitForSingleObject(timer.get(), INFINITE);
    else
        ::Sleep(DWORD(std::chrono::ceil<std::chrono::milliseconds>(length).count()));
}

QString idText(PSID id)
{
    wchar_t *text = nullptr;
    ::ConvertSidToStringSidW(id, &text);
    const Local<wchar_t> owned(text);
    return text ? QString::fromWCharArray(text) : QString();
}

QString userId()
{
    static const QString id = [] {
        HANDLE token = nullptr;
        ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &token);
        const Handle owned(token);
        struct
        {
            TOKEN_USER head;
            std::array<char, SECURITY_MAX_SID_SIZE> room;
        } user{};
        DWORD size = 0;
        return ::GetTokenInformation(token, TokenUser, &user, sizeof(user), &size) ? idText(user.head.User.Sid)
                                                                                   : QString();
    }();
    return id;
}

PrivateAccess::PrivateAccess()
{
    // The owner is named, or an elevated process would give it to the administrators.
    const std::wstring rules = u"O:%1D:P(A;OICI;FA;;;%1)(A;OICI;FA;;;SY)"_s.arg(userId()).toStdWString();
    ::ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1,
                                                           &m_attributes.lpSecurityDescriptor, nullptr);
    m_descriptor.reset(m_attributes.lpSecurityDescriptor);
}

} // namespace daybook::win
