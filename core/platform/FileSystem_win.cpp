#include "core/platform/FileSystem.h"

#include "core/platform/Native_win.h"
#include "core/platform/Paths.h"

#include <QDeadlineTimer>
#include <QDir>

namespace daybook::files {

using namespace std::chrono_literals;

namespace {

/// A share or a portable disk is used with other accounts, which must not be locked out.
SECURITY_ATTRIBUTES *attributesFor(const QString &path, win::PrivateAccess &access)
{
    const bool isOnOwnDrive = QDir().absoluteFilePath(path).startsWith(paths::home().left(3), Qt::CaseInsensitive);
    return isOnOwnDrive && !path.startsWith(u"//") ? access.attributes() : nullptr;
}

} // namespace

QString lastFailure()
{
    return win::errorText();
}

Identity identity(const QString &path)
{
    const win::Handle file = win::openShared(path, 0);
    BY_HANDLE_FILE_INFORMATION about{};
    if (!file || !::GetFileInformationByHandle(file.get(), &about))
        return {};
    return {.device = about.dwVolumeSerialNumber, .inode = quint64(about.nFileIndexHigh) << 32 | about.nFileIndexLow};
}

Result<> createPrivate(const QString &path)
{
    win::PrivateAccess access;
    const std::wstring name = win::longName(path);
    const win::Handle file =
        win::own(::CreateFileW(name.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                               attributesFor(path, access), CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    return file || ::GetLastError() == ERROR_FILE_EXISTS ? Result<>() : refusalToWrite(path);
}

bool createPrivateFolder(const QString &path)
{
    win::PrivateAccess access;
    return ::CreateDirectoryW(win::longName(path).c_str(), attributesFor(path, access));
}

Result<> flushToDisk(const QString &path)
{
    const win::Handle file = win::openShared(path, GENERIC_WRITE);
    if (file && ::FlushFileBuffers(file.get()))
        return {};
    // Not every file system flushes a folder. NTFS logs its changes in order.
    const Error refusal = refusalToWrite(path);
    return QFileInfo(path).isDir() ? Result<>() : refusal;
}

Result<> renameOnto(const QString &from, const QString &to)
{
    const std::wstring source = win::longName(from);
    const std::wstring target = win::longName(to);
    if (QFileInfo(from).isDir())
        ::RemoveDirectoryW(target.c_str()); // Only if it is empty, as elsewhere.
    for (const QDeadlineTimer patience(500ms);; win::pause(2ms)) {
        if (::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING))
            return {};
        if (const DWORD cause = ::GetLastError(); cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)
            return refusalToWrite(to);
        if (patience.hasExpired()) {
            return Error{ErrorCode::Unavailable,
                         tr("%1 cannot be replaced: another program has it open, or it is read-only. Close it there, "
                            "and try again.")
                             .arg(to)};
        }
    }
}

bool isOnNetwork(const QString &folder)
{
    const std::wstring drive = QDir::toNativeSeparators(folder.left(3)).toStdWString();
    return folder.startsWith(u"//") || ::GetDriveTypeW(drive.c_str()) == DRIVE_REMOTE;
}

} // namespace daybook::files
