#include "ui/sync/SyncScheduler.h"

#include "core/sync/Background.h"
#include "core/wiring/WiredStore.h"
#include "ui/store/StoreThread.h"
#include "ui/sync/SyncRequests.h"

namespace daybook {
namespace {

constexpr auto AfterStart = 2s;
constexpr auto AfterChanges = 10s;
constexpr auto QuietSyncTime = 3s;
constexpr auto SyncInterval = 5min;
/// Other processes sync too, and that leaves no mark in the change log.
constexpr auto StatusInterval = 10s;

} // namespace

SyncScheduler &SyncScheduler::of(AsyncStore &store)
{
    auto *found = store.findChild<SyncScheduler *>();
    return found ? *found : *new SyncScheduler(store);
}

SyncScheduler::SyncScheduler(AsyncStore &store) : QObject(&store), m_store(store)
{
    m_afterChanges.setSingleShot(true);
    m_afterChanges.setInterval(AfterChanges);
    auto *syncTimer = new QTimer(this);
    auto *statusTimer = new QTimer(this);

    connect(&store, &AsyncStore::changed, this, [this] {
        refresh();
        m_afterChanges.start();
    });
    connect(&m_afterChanges, &QTimer::timeout, this, [this] {
        if (isRunning())
            m_afterChanges.start();
        else if (m_status.unsentChanges > 0)
            syncQuietly();
    });
    connect(syncTimer, &QTimer::timeout, this, &SyncScheduler::syncQuietly);
    connect(statusTimer, &QTimer::timeout, this, &SyncScheduler::refresh);

    syncTimer->start(SyncInterval);
    statusTimer->start(StatusInterval);
    QTimer::singleShot(AfterStart, this, &SyncScheduler::syncQuietly);
    refresh();
}

SyncScheduler::~SyncScheduler()
{
    m_stop.request_stop();
    m_thread.reset();
}

void SyncScheduler::syncNow()
{
    if (m_status.health() == sync::Status::Health::Off) {
        m_store.notifier().announce(tr("Sync is not set up. You can do that in Settings."));
        return;
    }
    start(syncrequests::run(), [this](const Result<sync::Report> &report) {
        if (report)
            m_store.notifier().announce(report->summary(), MessageType::Success);
        else
            m_store.report(report.error());
    });
}

void SyncScheduler::syncQuietly()
{
    if (m_status.health() != sync::Status::Health::Off && !isRunning())
        start(syncrequests::run(), {});
}

void SyncScheduler::setUp(const QString &remote)
{
    cancel();
    // It queues behind the window's writes: a project that was just excluded must not slip out with the first push.
    m_store.afterWrites(this, [this, remote, stop = m_stop.get_token()] {
        if (stop.stop_requested())
            emit setUpEnded({});
        else
            startSetUp(remote);
    });
}

void SyncScheduler::startSetUp(const QString &remote)
{
    start(syncrequests::setUp(remote), [this](const Result<sync::Report> &report) {
        if (report)
            m_store.notifier().announce(tr("Sync is set up. %1").arg(report->summary()), MessageType::Success);
        emit setUpEnded(report || report.error().code == ErrorCode::Cancelled ? QString() : report.error().message);
    });
}

void SyncScheduler::turnOff()
{
    cancel();
    start(syncrequests::turnOff(), [this](const Result<sync::Report> &outcome) {
        if (outcome)
            m_store.notifier().announce(tr("Sync is off. Every record stays, here and in the remote."));
        else
            m_store.report(outcome.error());
    });
}

void SyncScheduler::cancel()
{
    m_stop.request_stop();
    m_stop = {};
}

void SyncScheduler::setProjectExcluded(const QString &project, bool isExcluded)
{
    m_store.run(this, syncrequests::setProjectExcluded(project, isExcluded), [this](const Result<> &set) {
        if (!set) {
            cancel();
            m_store.report(set.error());
            return emit exclusionFailed();
        }
        refresh();
        if (m_status.health() != sync::Status::Health::Off)
            start(syncrequests::run(), {});
    });
}

void SyncScheduler::start(Job job, std::function<void(const Result<sync::Report> &)> done)
{
    if (!m_thread)
        m_thread = std::make_unique<StoreThread>(m_store.options(), m_store.clock(),
                                                 m_store.preparation().runner(Preparation::WhenPaused::Fails));
    ++m_running;
    emit changed();
    const SharedTask task = m_store.beginTask(tr("Syncing…"), true, done ? 0s : QuietSyncTime);
    m_thread->post([this, task, stop = m_stop.get_token(), job = std::move(job), done = std::move(done)](Store &store) {
        const std::stop_callback relay(stop, [&task] { task->stop.request_stop(); });
        const Result<sync::Report> report = job(store, task->forCore());
        task->hasEnded = true;
        QMetaObject::invokeMethod(this, [this, done, report, status = syncrequests::status().perform(store, {})] {
            --m_running;
            m_reading.cancel();
            m_status = status.value_or(m_status);
            if (done)
                done(report);
            emit changed();
            m_store.checkForChanges();
        });
    });
}

void SyncScheduler::refresh()
{
    m_store.run(m_reading, this, syncrequests::status(), [this](const Result<sync::Status> &status) {
        m_status = status.value_or(m_status);
        emit changed();
    });
}

void SyncScheduler::handOverUnsent()
{
    if (m_status.health() == sync::Status::Health::Off)
        return;
    WiredStore store(m_store.options(), m_store.clock());
    if (const auto status = sync::status(store, Caller::window()); status && status->unsentChanges > 0)
        sync::startInBackground(store);
}

} // namespace daybook
