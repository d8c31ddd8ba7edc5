#pragma once

#include "core/records/Record.h"
#include "core/storage/Connection.h"

#include <functional>
#include <memory>
#include <vector>

namespace daybook {

class Transaction;

/// How a higher layer keeps its own tables in step with the records. One lives for one write, and works inside it.
class StoreListener
{
public:
    virtual ~StoreListener() = default;

    /// `before` is null for a new record, and `after` for one whose addition is rolled back.
    virtual void recordWritten(const Record * /*before*/, const Record * /*after*/) {}
    /// Some or all of the record's revisions were deleted.
    virtual void historyCut(const Record & /*record*/) {}
    /// When the work is done, and flushed: add to the same change. It may pause.
    virtual void complete(Transaction & /*tx*/) {}
    /// Before each commit: write what was held back.
    virtual void flush() {}
    /// After the work: do what it put off. `isResumed` means that it was another listener's work, maybe one that died.
    virtual void tidy(Transaction & /*tx*/, bool /*isResumed*/) {}

    /// Whether its tables can be read as they are. If not, prepare() and catchUp() follow.
    virtual bool isReady() { return true; }
    /// In the transaction that creates or upgrades the store: makes its tables fit to be written to, quickly.
    /// `isOutdated` means that texts may have changed without its knowledge.
    virtual void prepare(bool /*isOutdated*/) {}
    /// Makes them fit to be read. It may pause.
    virtual void catchUp(Transaction & /*tx*/) {}
    /// Makes them anew, so that they hold nothing that the records do not. It may pause.
    virtual void rebuild(Transaction & /*tx*/) {}
};

using StoreListeners = std::vector<std::unique_ptr<StoreListener>>;
using ListenerFactory = std::function<StoreListeners(Connection &)>;

} // namespace daybook
