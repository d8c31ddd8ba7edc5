#include "app/cli/HookProcess.h"

#include "core/capture/HookLog.h"
#include "core/capture/Hooks.h"
#include "core/capture/clients/HookDialect.h"
#include "core/platform/Console.h"
#include "core/platform/DetachedWorker.h"
#include "core/platform/Processes.h"
#include "core/settings/StoreFolders.h"
#include "core/sync/Background.h"
#include "core/transfer/past/Past.h"
#include "core/wiring/WiredStore.h"
#include "mcp/tools/AllTools.h"

#include <QFile>

namespace daybook::cli {
namespace {

constexpr DetachedWorker HookWorker{.answerTimeout = 750ms, .exitTimeout = 900ms, .workTimeout = 30min};
constexpr auto InputTimeout = 10s;
constexpr size_t OpeningBytes = 1024;
constexpr size_t LargestEvent = size_t{256} << 20;

void logHookFailure(const QString &message)
{
    hooklog::add(SystemClock().now(), message);
}

Result<Json> readEvent(const std::string &start)
{
    const auto input = console::readAll(InputTimeout, LargestEvent);
    auto event = parseJson(start + input.value_or(std::string()));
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
Result<> handleEvent(const Result<HookCall> &call, const DetachedWorker::Job &job, const DetachedWorker::Reply &reply)
{
    const auto json = readEvent(job.input);
    RETURN_IF_FAILED(call);
    const QString storePath = settings::enterStore(call->store);
    RETURN_IF_FAILED(json);
    const Result<HookDialect> dialect = HookDialect::of(call->client, *json);
    RETURN_IF_FAILED(dialect);
    const HookEvent event = dialect->read(*json);
    const auto named = [&event](const Error &error) { return Error{error.code, event.name + u": "_s + error.message}; };

    const SystemClock clock;
    WiredStore store({.path = storePath}, clock);
    // What is answered later than this might not arrive, and must not count as told.
    const QDeadlineTimer deadline = job.deadline + -30ms;
    Hooks hooks(store, {processes::markOf(job.parentId), isReadOnlyTool, deadline, [&reply] { reply({}); }}, event);
    const Result<HookReply> answer = hooks.answer();
    if (!answer)
        return named(answer.error());
    const QString output = dialect->write(event, *answer);
    reply(output.isEmpty() ? std::string() : output.toStdString() + '\n');

    Result<> finished = hooks.finishUp();
    const bool hasEnded = event.type == HookEvent::Type::End;
    if (finished && (hasEnded || event.type == HookEvent::Type::Start))
        finished = past::followConversations(store, hasEnded ? event.transcript : QString());
    if (event.type == HookEvent::Type::Start || (hasEnded && QFile::exists(store.path())))
        sync::startInBackground(store);
    return finished ? finished : named(finished.error());
}

QString hookFailureText(const Error &error)
{
    switch (error.code) {
    case ErrorCode::Busy:
        return tr("A hook had no answer in time, and went on in the background.");
    case ErrorCode::Damaged:
        return tr("A hook crashed.");
    default:
        return tr("The hook could not start its work: %1").arg(error.message);
    }
}

} // namespace

std::optional<Result<HookCall>> hookCallOnInput()
{
    if (DetachedWorker::isWorker())
        return HookCall();
    // Claude Code sets this for its hooks, and may be slow to write.
    const auto patience = qEnvironmentVariableIsSet("CLAUDE_PROJECT_DIR") ? 3000ms : 500ms;
    if (!console::isInputFed() || !console::awaitInput(patience))
        return std::nullopt;
    std::string start = console::read(OpeningBytes);
    const size_t first = start.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first == std::string::npos || start[first] != '{')
        return std::nullopt;
    return HookCall{.input = std::move(start)};
}

int runHook(char **argv, const Result<HookCall> &call)
{
    const std::string input = call ? call->input : std::string();
    const auto answer = HookWorker.run(input, [&](const DetachedWorker::Job &job, const DetachedWorker::Reply &reply) {
        int qtArguments = 1;
        const QCoreApplication application(qtArguments, argv);
        try {
            if (const Result<> handled = handleEvent(call, job, reply); !handled)
                logHookFailure(handled.error().message);
        } catch (const std::exception &) {
            logHookFailure(tr("The hook met an internal error."));
        }
    });
    if (answer)
        console::write(*answer);
    else
        logHookFailure(hookFailureText(answer.error()));
    return 0;
}

} // namespace daybook::cli
