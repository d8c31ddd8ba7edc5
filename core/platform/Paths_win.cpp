#include "core/platform/Paths.h"

#include "core/platform/Native_win.h"

#include <QDir>

namespace daybook::paths {

// Qt's canonical path keeps the letter case and the short names that it was given.
QString real(const QString &path)
{
    const win::Handle file = path.isEmpty() ? nullptr : win::openShared(path, 0);
    if (!file)
        return {};
    std::wstring name(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = ::GetFinalPathNameByHandleW(file.get(), name.data(), DWORD(name.size()), 0)) >= name.size())
        name.resize(length + 1);
    if (length == 0) // Some drivers, as of RAM disks, do not tell.
        return QFileInfo(path).canonicalFilePath();
    const QString found = QString::fromWCharArray(name.data(), length).replace(u'\\', u'/');
    return found.startsWith(u"//?/UNC/") ? u'/' + found.sliced(7) : found.sliced(4);
}

QString forLibrary(const QString &path)
{
    // Room is left for what the library adds, such as `-journal`.
    constexpr qsizetype LongestPlain = MAX_PATH - 20;
    return path.size() > LongestPlain ? QString::fromStdWString(win::longName(path)) : path;
}

QString runtimeFolder()
{
    const QString named = QDir::fromNativeSeparators(qEnvironmentVariable("XDG_RUNTIME_DIR"));
    return QDir::isAbsolutePath(named) && QFileInfo(named).isDir() ? named + u"/daybook"_s : stateFolder() + u"/run"_s;
}

} // namespace daybook::paths
