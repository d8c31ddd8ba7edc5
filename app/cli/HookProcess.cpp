#include "app/cli/HookProcess.h"

#include "core/capture/HookLog.h"
#include "core/capture/Hooks.h"
#include "core/capture/ProcessMark.h"
#include "core/platform/Paths.h"
#include "core/sync/Background.h"
#include "core/wiring/WiredStore.h"
#include "mcp/tools/AllTools.h"
#include "mcp/transport/Descriptors.h"

#include <QDeadlineTimer>
#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

namespace daybook::cli {
namespace {

constexpr auto AnswerDeadline = 750ms;
constexpr std::chrono::microseconds ExitDeadline = 900ms;
constexpr auto InputDeadline = 10s;
constexpr unsigned WorkerLifeSeconds = 1'800;
constexpr size_t LargestEvent = size_t{256} << 20;
/// Ends the worker's answer, which tells an empty one from a crash.
constexpr char EndOfAnswer = '\0';

void logHookFailure(const QString &message)
{
    hooklog::add(SystemClock().now(), message);
}

/// Everything up to the end of the input, or nothing if that is late or too much.
std::optional<std::string> readToEnd(int descriptor, const QDeadlineTimer &deadline)
{
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    for (pollfd wait{descriptor, POLLIN, 0}; ::poll(&wait, 1, int(deadline.remainingTime())) > 0;) {
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count <= 0)
            return bytes;
        if (bytes.append(buffer.data(), size_t(count)).size() > LargestEvent)
            break;
    }
    return std::nullopt;
}

/// Where the subcommand stands. Only the store may be named before it.
int subcommandIndex(int argc, char **argv)
{
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "--db")
        return 3;
    return first.starts_with("--db=") ? 2 : 1;
}

Result<QString> requestedStore(const QStringList &arguments)
{
    if (arguments.isEmpty())
        return QString();
    if (arguments.size() == 2 && arguments.first() == u"--db")
        return arguments.last();
    if (arguments.size() == 1 && arguments.first().startsWith(u"--db="))
        return arguments.first().section(u'=', 1);
    return Error{ErrorCode::Invalid,
                 tr("`daybook hook` takes only --db PATH, but was given: %1").arg(arguments.join(u' '))};
}

Result<Json> readEvent()
{
    const auto input = readToEnd(STDIN_FILENO, QDeadlineTimer(InputDeadline));
    auto event = parseJson(input.value_or(std::string()));
    // The parser's own message could quote the user's prompt.
    if (!event || !event->is_object())
        return Error{ErrorCode::Invalid, tr("Standard input did not hold an event as a JSON object.")};
    return event;
}

bool isReadOnlyTool(const QString &name)
{
    return std::ranges::any_of(mcp::allTools(), [wanted = name.toStdString()](const mcp::Tool &tool) {
        return tool.name == wanted && tool.effect == mcp::Effect::ReadOnly;
    });
}

/// Calls `reply` as soon as there is an answer, and then does what need not hold it up.
Result<> handleEvent(const QStringList &options, pid_t client, const std::function<void(const QString &)> &reply)
{
    const auto event = readEvent();
    const auto requested = requestedStore(options);
    RETURN_IF_FAILED(requested);
    RETURN_IF_FAILED(event);

    const SystemClock clock;
    WiredStore store({.path = paths::store(*requested)}, clock);
    const QString name = textMember(*event, "hook_event_name");
    const auto answer = Hooks(store, {processes::markOf(client), isReadOnlyTool}).answer(*event);
    if (!answer)
        return Error{answer.error().code, name + u": "_s + answer.error().message};
    reply(*answer);
    if (name == u"SessionStart" || (name == u"SessionEnd" && QFile::exists(store.path())))
        sync::startInBackground(store);
    return {};
}

[[noreturn]] void beWorker(int argc, char **argv, pid_t client, int answerPipe)
{
    // Claude Code waits for a hook's pipes to close, and kills its process group.
    ::setsid();
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    ::dup2(nowhere, STDOUT_FILENO);
    ::dup2(nowhere, STDERR_FILENO);
    ::alarm(WorkerLifeSeconds);

    QStringList options(argv + 1, argv + argc);
    options.removeAt(subcommandIndex(argc, argv) - 1);
    const QCoreApplication application(argc, argv);
    const auto reply = [&answerPipe](const QString &answer) {
        mcp::writeWhole(answerPipe, (answer.isEmpty() ? std::string() : answer.toStdString() + '\n') + EndOfAnswer);
        ::close(std::exchange(answerPipe, -1));
    };
    try {
        if (const Result<> handled = handleEvent(options, client, reply); !handled)
            logHookFailure(handled.error().message);
    } catch (const std::exception &) {
        logHookFailure(tr("The hook met an internal error."));
    }
    reply({});
    ::_exit(0);
}

} // namespace

bool isHookCall(int argc, char **argv)
{
    const std::vector<std::string_view> arguments(argv, argv + argc);
    const int index = subcommandIndex(argc, argv);
    return index < argc && arguments[index] == "hook" && arguments.back() != "--help" && arguments.back() != "-h";
}

int runHook(int argc, char **argv)
{
    const QDeadlineTimer deadline(AnswerDeadline);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGALRM, [](int) { ::_exit(0); });
    const itimerval lastResort{.it_value = {.tv_usec = ExitDeadline.count()}};
    ::setitimer(ITIMER_REAL, &lastResort, nullptr);

    const pid_t client = ::getppid();
    std::array<int, 2> ends{};
    const pid_t worker = ::pipe2(ends.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
    if (worker == 0) {
        ::close(ends[0]);
        beWorker(argc, argv, client, ends[1]);
    }
    if (worker < 0) {
        logHookFailure(tr("The hook could not start its work: %1").arg(qt_error_string()));
        return 0;
    }

    ::close(ends[1]);
    const auto answer = readToEnd(ends[0], deadline);
    if (!answer)
        logHookFailure(tr("A hook had no answer in time, and went on in the background."));
    else if (!answer->ends_with(EndOfAnswer))
        logHookFailure(tr("A hook crashed."));
    else
        mcp::writeWhole(STDOUT_FILENO, std::string_view(*answer).substr(0, answer->size() - 1));
    return 0;
}

} // namespace daybook::cli
