#pragma once

#include "core/records/Store.h"

#include <stop_token>

namespace daybook {

/// The worker's threads. Each runs its requests in the order asked.
enum class Lane {
    Read,
    Write, ///< Happens even if nobody waits for the result any more.
    Slow,  ///< Reads or writes that may take seconds, such as an import or a backup.
};

/// Work on the store that gives a T, for AsyncStore::run(). Each page makes its own, in its folder's `Requests.h`,
/// and those that several share are in RecordRequests.h.
template <Lane lane, typename T>
class Request
{
public:
    // Both take a function that returns a Result<T>. It runs on another thread, so it must capture by value.

    template <std::invocable<Store &, const std::stop_token &> Work>
    Request(Work work) : m_work(std::move(work))
    {
    }

    template <std::invocable<Store &> Work>
    Request(Work work) : m_work([work = std::move(work)](Store &store, const std::stop_token &) { return work(store); })
    {
    }

    Result<T> perform(Store &store, const std::stop_token &stop) const { return m_work(store, stop); }

private:
    std::function<Result<T>(Store &, const std::stop_token &)> m_work;
};

template <typename T>
using ReadRequest = Request<Lane::Read, T>;
template <typename T = void>
using ChangeRequest = Request<Lane::Write, T>;
template <typename T>
using SlowRequest = Request<Lane::Slow, T>;
/// Work that shows its progress and can be cancelled, for AsyncStore::runLong().
template <typename T>
using LongRequest = std::function<Result<T>(Store &, const Task &)>;

} // namespace daybook
