#include "ui/store/StoreWorker.h"

#include "ui/store/StoreThread.h"

#include <QCoreApplication>
#include <QPointer>

namespace daybook {

StoreWorker::StoreWorker(StoreOptions options, const Clock &clock) : m_options(std::move(options)), m_clock(clock) {}

StoreWorker::~StoreWorker()
{
    shutDown();
}

void StoreWorker::shutDown()
{
    m_lifetime.request_stop();
    finishWrites();
    m_preparation->abandon();
    m_threads = {};
}

void StoreWorker::finishWrites()
{
    while (m_pendingWrites > 0) {
        m_threads[std::size_t(Lane::Write)]->wait();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void StoreWorker::enqueue(Lane lane, const std::stop_token &wanted, const QObject *context, Job job)
{
    std::unique_ptr<StoreThread> &thread = m_threads[std::size_t(lane)];
    if (!thread) {
        // The window reads all the time, but does the rest only when the person asks.
        const auto whenPaused = lane == Lane::Read ? Preparation::WhenPaused::Fails : Preparation::WhenPaused::Resumes;
        thread = std::make_unique<StoreThread>(m_options, m_clock, m_preparation->runner(whenPaused));
    }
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
            if (delivery && receiver && !wanted.stop_requested()
                && (lane == Lane::Write || !m_lifetime.stop_requested()))
                delivery();
            if (lane != Lane::Read)
                emit mayHaveWritten();
            --m_pending;
        });
    });
}

} // namespace daybook
