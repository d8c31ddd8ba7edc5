#include "ui/store/AsyncStore.h"

#include "core/history/History.h"
#include "ui/store/Drafts.h"

#include <QTimer>

namespace daybook {

AsyncStore::AsyncStore(StoreOptions options, const Clock &clock)
    : m_options(Store(std::move(options), clock).options()),
      m_clock(clock),
      m_drafts(std::make_unique<Drafts>(m_options)),
      m_worker(m_options, clock)
{
    connect(&m_worker, &StoreWorker::mayHaveWritten, this, &AsyncStore::checkForChanges);
    connect(m_drafts.get(), &Drafts::failed, this, &AsyncStore::report);

    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] {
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
        return Stamp{*latest, files::identity(store.path())};
    };
    run(this, stamp, [this](const Result<Stamp> &latest) {
        --m_pendingChecks;
        noticeLatest(latest);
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
        if (std::exchange(m_problem, latest.error()) != latest.error())
            emit unreadable(latest.error());
    }
}

void AsyncStore::invalidate()
{
    m_damagedFile = {};
    m_latest.reset();
    checkForChanges();
}

} // namespace daybook
