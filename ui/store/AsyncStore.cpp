#include "ui/store/AsyncStore.h"

#include "core/history/History.h"
#include "core/storage/StoreFile.h"
#include "core/wiring/WiredStore.h"
#include "ui/store/Drafts.h"

#include <QTimer>

namespace daybook {

AsyncStore::AsyncStore(StoreOptions options, const Clock &clock)
    : m_options(WiredStore(std::move(options), clock).options()),
      m_clock(clock),
      m_drafts(std::make_unique<Drafts>(m_options)),
      m_worker(m_options, clock)
{
    connect(&m_worker, &StoreWorker::mayHaveWritten, this, &AsyncStore::checkForChanges);
    connect(&m_worker, &StoreWorker::mayHaveWritten, this, &AsyncStore::noticeTasks);
    connect(m_drafts.get(), &Drafts::failed, this, &AsyncStore::report);

    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] {
        noticeTasks();
        if (m_pendingChecks == 0)
            checkForChanges();
    });
    poll->start(200ms);
}

AsyncStore::~AsyncStore()
{
    // The last results are delivered to this object, so it has to be whole.
    m_worker.shutDown();
}

void AsyncStore::afterWrites(const QObject *context, std::function<void()> done)
{
    m_worker.enqueue(Lane::Write, {}, context,
                     [done = std::move(done)](Store &, const std::stop_token &) { return done; });
}

SharedTask AsyncStore::beginTask(const QString &title, bool canStop, std::chrono::milliseconds quietTime)
{
    SharedTask task = std::make_shared<RunningTask>();
    task->title = title;
    task->canStop = canStop;
    task->quietTime = QDeadlineTimer(quietTime);
    m_tasks.append(task);
    noticeTasks();
    return task;
}

SharedTask AsyncStore::currentTask() const
{
    if (SharedTask task = preparation().task())
        return task;
    for (const std::weak_ptr<RunningTask> &listed : m_tasks) {
        if (SharedTask task = listed.lock(); task && !task->hasEnded && task->quietTime.hasExpired())
            return task;
    }
    return {};
}

void AsyncStore::noticeTasks()
{
    m_tasks.removeIf([](const std::weak_ptr<RunningTask> &task) { return task.expired(); });
    const SharedTask current = currentTask();
    if (std::exchange(m_showsTask, current != nullptr) || current)
        emit taskChanged(current);
    if (!m_latest && preparation().task() && !std::exchange(m_isPreparing, true))
        emit preparing();
}

void AsyncStore::report(const Error &error)
{
    // Every view meets an unreadable store, and unreadable() has already said so.
    if (error.code != ErrorCode::Cancelled && error != m_problem)
        m_notifier.showError(error);
}

void AsyncStore::checkForChanges()
{
    ++m_pendingChecks;
    const ReadRequest<Stamp> stamp = [](Store &store) -> Result<Stamp> {
        const auto latest = History(store, Caller::window()).latest();
        RETURN_IF_FAILED(latest);
        return Stamp{*latest, storefile::identity(store.path())};
    };
    // Before an adoption or an upgrade has progress to tell, the file is backed up and given its tables.
    const SharedTask opening =
        m_latest || m_problem ? SharedTask() : beginTask(tr("Opening the journal…"), false, 500ms);
    run(this, stamp, [this, opening](const Result<Stamp> &latest) {
        if (opening)
            opening->hasEnded = true;
        --m_pendingChecks;
        noticeLatest(latest);
        noticeTasks();
    });
}

void AsyncStore::noticeFailure(const Error &error, files::Identity file)
{
    // A backup or a file to import may be damaged too.
    if (error.code != ErrorCode::Damaged || error.file != path())
        return;
    m_damagedFile = file;
    m_latest.reset();
    if (!std::exchange(m_problem, error))
        emit unreadable(error);
}

void AsyncStore::noticeLatest(const Result<Stamp> &latest)
{
    if (latest) {
        if (latest->file == m_damagedFile)
            return;
        m_damagedFile = {};
        m_isPreparing = false;
        if (m_problem)
            preparation().resume(); // Another program may have finished what was paused here.
        const bool wasUnreadable = std::exchange(m_problem, std::nullopt).has_value();
        const bool isAnotherFile = !m_file.isNull() && m_file != latest->file;
        m_file = latest->file;
        if (wasUnreadable || isAnotherFile)
            emit reopened();
        if (std::exchange(m_latest, *latest) != *latest)
            emit changed();
    } else if (latest.error().code != ErrorCode::Busy) {
        m_damagedFile = {}; // The next check tells when this is over.
        m_latest.reset();
        const bool wasPreparing = std::exchange(m_isPreparing, false);
        if (std::exchange(m_problem, latest.error()) != latest.error() || wasPreparing)
            emit unreadable(latest.error());
    }
}

void AsyncStore::invalidate()
{
    preparation().resume();
    m_damagedFile = {};
    m_latest.reset();
    checkForChanges();
}

} // namespace daybook
