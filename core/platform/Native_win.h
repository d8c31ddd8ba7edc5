#pragma once

#include "core/base/Strings.h"

#include <chrono>
#include <memory>
#include <vector>

#include <qt_windows.h>

/// What the other Windows sources share.
namespace daybook::win {

struct CloseIt
{
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseIt>;

struct FreeIt
{
    void operator()(void *memory) const { ::LocalFree(memory); }
};
template <typename T>
using Local = std::unique_ptr<T, FreeIt>;

/// Null for either of the values with which a call reports a failure.
Handle own(HANDLE handle);

/// An absolute path as the system takes it at any length.
std::wstring longName(const QString &path);

/// Opens a file or folder without keeping anybody else from reading, writing or removing it.
Handle openShared(const QString &path, DWORD access, DWORD disposition = OPEN_EXISTING);

/// The system's words for a failure, with no full stop.
QString errorText(DWORD code = ::GetLastError());

/// Sleep() would round it up to 16 ms.
void pause(std::chrono::microseconds length);

/// This process's user, as in `S-1-5-21-…`.
QString userId();
QString idText(PSID id);

/// Makes what is created with it this user's alone.
class PrivateAccess
{
public:
    PrivateAccess();

    SECURITY_ATTRIBUTES *attributes() { return &m_attributes; }

private:
    Local<void> m_descriptor;
    SECURITY_ATTRIBUTES m_attributes{.nLength = sizeof(SECURITY_ATTRIBUTES)};
};

} // namespace daybook::win
