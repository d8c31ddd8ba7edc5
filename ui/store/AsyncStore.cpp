#include "ui/store/AsyncStore.h"

#include "core/history/History.h"
#include "ui/store/Drafts.h"
#include "ui/store/StoreThread.h"

#include <QTimer>

namespace daybook {

AsyncStore::AsyncStore(StoreOptions options, const Clock &clock)
    : m_options(Store(std::move(options), clock).options()),
      m_clock(clock),
      m_drafts(std::make_unique<Drafts>(m_options))
{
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
    m_lifetime.request_stop();
    finishWrites();
    m_threads = {};
}

void AsyncStore::announce(const QString &message, ChangeId undoable)
{
    remember(message, undoable);
    emit announced(message, undoable, MessageType::Success);
}

void AsyncStore::remember(const QString &description, ChangeId change)
{
    if (change != 0)
        emit remembered(description, change);
}

void AsyncStore::report(const Error &error)
{
    // Every view meets an unreadable store, and unreadable() has already said so.
    if (error.code != ErrorCode::Cancelled && error.message != m_problem)
        emit failed(error);
}

void AsyncStore::checkForChanges()
{
    ++m_pendingChecks;
    read(
        this,
        [](Store &store) -> Result<Stamp> {
            const auto latest = History(store, Caller::window()).latest();
            RETURN_IF_FAILED(latest);
            return Stamp{*latest, files::identity(store.path())};
        },
        [this](const Result<Stamp> &latest) {
            --m_pendingChecks;
            noticeLatest(latest);
        });
}

void AsyncStore::noticeFailure(const Error &error, files::Identity file)
{
    // A backup or a file to import may be damaged too. The store's own failures name it.
    if (error.code != ErrorCode::Damaged || !error.message.contains(path() + u' '))
        return;
    m_damagedFile = file;
    m_latest.reset();
    if (std::exchange(m_problem, error.message).isEmpty())
        emit unreadable(error);
}

void AsyncStore::noticeLatest(const Result<Stamp> &latest)
{
    if (latest) {
        if (latest->file == m_damagedFile)
            return;
        m_damagedFile = {};
        const bool wasUnreadable = !std::exchange(m_problem, {}).isEmpty();
        const bool isAnotherFile = !m_file.isNull() && m_file != latest->file;
        m_file = latest->file;
        if (wasUnreadable || isAnotherFile)
            emit reopened();
        if (std::exchange(m_latest, *latest) != *latest)
            emit changed();
    } else if (latest.error().code != ErrorCode::Busy) {
        m_damagedFile = {}; // The next check tells when this is over.
        m_latest.reset();
        if (std::exchange(m_problem, latest.error().message) != latest.error().message)
            emit unreadable(latest.error());
    }
}

void AsyncStore::invalidate()
{
    m_damagedFile = {};
    m_latest.reset();
    checkForChanges();
}

void AsyncStore::finishWrites()
{
    while (m_pendingWrites > 0) {
        m_threads[std::size_t(Lane::Write)]->wait();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void AsyncStore::enqueue(Lane lane, const std::stop_token &wanted, const QObject *context, Job job)
{
    std::unique_ptr<StoreThread> &thread = m_threads[std::size_t(lane)];
    if (!thread)
        thread = std::make_unique<StoreThread>(m_options, m_clock);
    ++m_pending;
    m_pendingWrites += lane == Lane::Write ? 1 : 0;

    thread->post([this, lane, wanted, receiver = QPointer<const QObject>(context), job = std::move(job)](Store &store) {
        std::stop_source stop;
        const std::stop_callback whenUnwanted(wanted, [&stop] { stop.request_stop(); });
        const std::stop_callback whenClosing(lane == Lane::Write ? std::stop_token() : m_lifetime.get_token(),
                                             [&stop] { stop.request_stop(); });
        auto delivery = stop.stop_requested() ? std::function<void()>() : job(store, stop.get_token());

        QMetaObject::invokeMethod(this, [this, lane, wanted, receiver, delivery = std::move(delivery)] {
            m_pendingWrites -= lane == Lane::Write ? 1 : 0;
            if (delivery && receiver && !wanted.stop_requested())
                delivery();
            if (lane != Lane::Read)
                checkForChanges();
            --m_pending;
        });
    });
}

} // namespace daybook
