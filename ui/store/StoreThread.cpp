#include "ui/store/StoreThread.h"

namespace daybook {

StoreThread::StoreThread(StoreOptions options, const Clock &clock, Store::CatchUpRunner runner)
{
    m_thread.setObjectName(u"store"_s);
    m_receiver.moveToThread(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(&m_receiver, [this, options = std::move(options), &clock, runner = std::move(runner)] {
        m_store = std::make_unique<WiredStore>(options, clock);
        m_store->setCatchUpRunner(runner);
    });
}

StoreThread::~StoreThread()
{
    QMetaObject::invokeMethod(&m_receiver, [this] {
        m_store.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void StoreThread::post(std::function<void(Store &)> job)
{
    QMetaObject::invokeMethod(&m_receiver, [this, job = std::move(job)] { job(*m_store); });
}

void StoreThread::wait()
{
    QMetaObject::invokeMethod(&m_receiver, [] {}, Qt::BlockingQueuedConnection);
}

} // namespace daybook
