#include "core/platform/Processes.h"

#include "core/platform/Native_win.h"

#include <QDir>
#include <QMultiHash>
#include <QProcess>

#include <array>
#include <thread>

#include <tlhelp32.h>
#include <winternl.h>

namespace daybook::processes {
namespace {

win::Handle openProcess(qint64 id, DWORD access = 0)
{
    return win::Handle(::OpenProcess(access | SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, DWORD(id)));
}

/// 0 if it cannot be told.
quint64 startTimeOf(HANDLE process)
{
    FILETIME start{};
    FILETIME unused{};
    ::GetProcessTimes(process, &start, &unused, &unused, &unused);
    return quint64(start.dwHighDateTime) << 32 | start.dwLowDateTime;
}

QMultiHash<qint64, qint64> childrenByParent()
{
    QMultiHash<qint64, qint64> children;
    const win::Handle all = win::own(::CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W entry{.dwSize = sizeof(PROCESSENTRY32W)};
    for (bool hasOne = ::Process32FirstW(all.get(), &entry); hasOne; hasOne = ::Process32NextW(all.get(), &entry))
        children.insert(entry.th32ParentProcessID, entry.th32ProcessID);
    return children;
}

/// A process keeps the id of its parent when that has ended, so a child must also be the younger.
void endTree(qint64 id, quint64 notBefore, QMultiHash<qint64, qint64> &children)
{
    const win::Handle process = openProcess(id, PROCESS_TERMINATE);
    const quint64 start = process ? startTimeOf(process.get()) : 0;
    if (start == 0 || start < notBefore)
        return;
    ::TerminateProcess(process.get(), EXIT_FAILURE);
    const QList<qint64> its = children.values(id);
    children.remove(id);
    for (const qint64 child : its)
        endTree(child, start, children);
}

qint64 parentOf(HANDLE process)
{
    PROCESS_BASIC_INFORMATION about{};
    ::NtQueryInformationProcess(process, ProcessBasicInformation, &about, sizeof(about), nullptr);
    return qint64(about.InheritedFromUniqueProcessId);
}

bool isShell(HANDLE process)
{
    std::array<wchar_t, 1024> path{};
    DWORD length = path.size();
    return ::QueryFullProcessImageNameW(process, 0, path.data(), &length)
           && QStringList{u"bash.exe"_s, u"cmd.exe"_s, u"powershell.exe"_s, u"pwsh.exe"_s, u"sh.exe"_s}.contains(
               QString::fromWCharArray(path.data(), length).section(u'\\', -1), Qt::CaseInsensitive);
}

} // namespace

qint64 parentId()
{
    constexpr int MostShells = 4;
    qint64 id = parentOf(::GetCurrentProcess());
    for (int passed = 0; passed < MostShells; ++passed) {
        const win::Handle process = openProcess(id);
        if (!process || !isShell(process.get()))
            break;
        id = parentOf(process.get());
    }
    return id;
}

QString markOf(qint64 processId)
{
    const win::Handle process = openProcess(processId);
    return u"%1:%2"_s.arg(processId).arg(process ? startTimeOf(process.get()) : 0);
}

bool isRunning(const QString &mark)
{
    const qint64 processId = mark.section(u':', 0, 0).toLongLong();
    const win::Handle process = openProcess(processId);
    return process && ::WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT && markOf(processId) == mark;
}

void exitWithParent()
{
    win::Handle parent = openProcess(parentOf(::GetCurrentProcess()));
    if (!parent || startTimeOf(parent.get()) > startTimeOf(::GetCurrentProcess()))
        return;
    // Dying at any moment is safe: a reply follows its commit.
    std::thread([parent = std::move(parent)] {
        ::WaitForSingleObject(parent.get(), INFINITE);
        ::TerminateProcess(::GetCurrentProcess(), EXIT_SUCCESS);
    }).detach();
}

void start(QProcess &process, const QString &program, const QStringList &arguments)
{
    if (!program.endsWith(u".cmd", Qt::CaseInsensitive) && !program.endsWith(u".bat", Qt::CaseInsensitive))
        return process.start(program, arguments);
    // Qt quotes only what has spaces, and cmd would act on a `&` in a folder's name. No path holds a quote.
    const QStringList words = QStringList{QDir::toNativeSeparators(program)} + arguments;
    process.setNativeArguments(uR"(/d /v:off /s /c ""%1"")"_s.arg(words.join(uR"(" ")"_s)));
    std::array<wchar_t, MAX_PATH> system{};
    ::GetSystemDirectoryW(system.data(), UINT(system.size()));
    process.start(QString::fromWCharArray(system.data()) + u"\\cmd.exe"_s, {});
}

void isolate(QProcess &process)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *given) { given->flags |= CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP; });
}

void endGroup(QProcess &process)
{
    QMultiHash<qint64, qint64> children = childrenByParent();
    if (process.processId() > 0)
        endTree(process.processId(), 0, children);
    process.waitForFinished(2000);
}

} // namespace daybook::processes
