#pragma once

#include "core/base/Result.h"
#include "core/records/Record.h"

#include <functional>
#include <stop_token>

namespace daybook {

/// Lets another thread follow and stop a long import or export.
struct Task
{
    std::stop_token stop;
    std::function<void(int percent)> onProgress; ///< Called on the working thread.

    /// Throws a StorageFailure with ErrorCode::Cancelled once a stop has been requested.
    void checkStop() const;
};

/// Reports a Task's progress, only when the percentage has grown.
class ProgressMeter
{
public:
    explicit ProgressMeter(const Task &task) : m_task(task) {}

    /// Also checks for a stop.
    void reach(qint64 done, qint64 total);

private:
    const Task &m_task;
    int m_percent = -1;
};

/// Records counted by kind.
struct Tally
{
    enum class Wording { Plain, New };

    qint64 entries = 0;
    qint64 memories = 0;
    qint64 notes = 0;

    void add(Kind kind);
    qint64 total() const { return entries + memories + notes; }
    /// `25 entries, 3 memories and 1 note`, or `25 new entries`, without the kinds of which there are none.
    QString text(Wording wording = Wording::Plain) const;
    bool operator==(const Tally &) const = default;
};

} // namespace daybook
