#pragma once

#include "core/records/Store.h"

#include <QDeadlineTimer>

namespace daybook {

/// The store as a hook uses it. While the client awaits the answer, it waits only briefly for locks, an adoption or a
/// migration. After that it has the client answered with silence, and goes on with the usual timeout.
class TimelyStore
{
public:
    /// `deadline` is when the client stops waiting by itself. `answerWithSilence` may be called on another thread, but
    /// only while a member of this class runs.
    TimelyStore(Store &store, QDeadlineTimer deadline, std::function<void()> answerWithSilence)
        : m_store(store), m_deadline(deadline), m_answerWithSilence(std::move(answerWithSilence))
    {
    }
    ~TimelyStore() { stopHurrying(); }
    Q_DISABLE_COPY_MOVE(TimelyStore)

    /// Opens the store the first time.
    Result<Store *> open();
    const QString &path() const { return m_store.path(); }

    /// Whether an answer would still arrive.
    bool isAwaited() const { return m_isAwaited && !m_deadline.hasExpired(); }
    /// Call it once the client has its answer.
    void stopHurrying();
    /// How long a lock may be waited for now.
    std::chrono::milliseconds timeout() const;

    /// Runs `work(Store &)`, which returns a Result. If the store is busy, it runs it again after the silence.
    template <typename Work>
    auto insist(const Work &work) -> std::invoke_result_t<Work, Store &>
    {
        RETURN_IF_FAILED(open());
        auto result = work(m_store);
        if (result || result.error().code != ErrorCode::Busy || !m_isAwaited)
            return result;
        m_answerWithSilence();
        stopHurrying();
        return work(m_store);
    }

    Result<QString> projectOf(const QString &folder);

private:
    Store &m_store;
    QDeadlineTimer m_deadline;
    std::function<void()> m_answerWithSilence;
    bool m_isAwaited = true;
    bool m_isOpen = false;
};

} // namespace daybook
