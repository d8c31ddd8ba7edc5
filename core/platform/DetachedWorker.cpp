#include "core/platform/DetachedWorker.h"

namespace daybook {
namespace {

constexpr auto JobVariable = "DAYBOOK_WORKER_JOB";
/// Ends the worker's answer, which tells an empty one from a crash.
constexpr char EndOfAnswer = '\0';

} // namespace

bool DetachedWorker::isWorker()
{
    return qEnvironmentVariableIsSet(JobVariable);
}

// A deadline counts from the system's start, so it means the same to both processes.
void DetachedWorker::handOver(const Job &job)
{
    qputenv(JobVariable, QByteArrayList{QByteArray::number(job.parentId), QByteArray::number(job.deadline.deadline()),
                                        QByteArray::fromStdString(job.input).toHex()}
                             .join(':'));
}

std::optional<DetachedWorker::Job> DetachedWorker::takeOver()
{
    if (!isWorker())
        return std::nullopt;
    const QByteArrayList parts = qgetenv(JobVariable).split(':');
    qunsetenv(JobVariable);
    Job job{.parentId = parts.value(0).toLongLong(), .input = QByteArray::fromHex(parts.value(2)).toStdString()};
    job.deadline.setDeadline(parts.value(1).toLongLong());
    return job;
}

void DetachedWorker::perform(const Work &work, const Job &job, const std::function<void(std::string_view)> &send)
{
    bool hasAnswered = false;
    const Reply reply = [&](const std::string &answer) {
        if (!std::exchange(hasAnswered, true))
            send(answer + EndOfAnswer);
    };
    work(job, reply);
    reply({});
}

Result<std::string> DetachedWorker::answerIn(std::optional<std::string> received)
{
    if (!received)
        return Error{ErrorCode::Busy, tr("There was no answer in time.")};
    if (!received->ends_with(EndOfAnswer))
        return Error{ErrorCode::Damaged, tr("The worker crashed.")};
    received->pop_back();
    return std::move(*received);
}

} // namespace daybook
