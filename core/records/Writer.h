#pragma once

#include "core/records/LongWork.h"
#include "core/records/Transaction.h"
#include "core/storage/Database.h"

namespace daybook {

class Store;

enum class WriteStyle {
    /// Begins at once. If it pauses it goes on as AllOrNothing, unless other long work is running: then it does not
    /// pause.
    Ordinary,
    /// Waits for other long work. What it adds is seen only when it has ended, and a failure takes back all of it.
    AllOrNothing,
    /// Waits for other long work. What it wrote before a pause stays, whatever follows.
    Resumable,
    /// Rolled back, and given up at its first pause.
    ShortPreview,
    Preview,
    /// Pauses under the row of `long_work` that is there already, and leaves that alone.
    Recovery,
};

struct WriteRequest
{
    Caller caller;
    Action action = Action::Edit;
    WriteStyle style = WriteStyle::Ordinary;
    Task task;
};

/// What stands between the file and an ordinary read or write.
struct Backlog
{
    std::optional<longwork::Stage> stage; ///< Of long work that is running, or was cut off.
    bool hasOutsideEdits = false;

    /// Fails if a newer Daybook has migrated the file since it was opened.
    Result<> read(Connection &sql);
    bool isEmpty() const { return !stage && !hasOutsideEdits; }
};

/// Runs one write of a Store, in one transaction or, if it pauses, in several.
class Writer
{
public:
    using Work = std::function<Result<>(Transaction &)>;

    Writer(Store &store, WriteRequest request) : m_store(store), m_request(std::move(request)) {}

    Result<> run(const Work &work);
    /// Whether it committed a row of `long_work`, which recover() has yet to clear.
    bool hasLeftWork() const { return m_hasPaused && m_request.style != WriteStyle::Recovery; }
    bool wasTooLong() const { return m_wasTooLong; }

private:
    Transaction::Host host(Connection &sql);
    Result<> catchUp(Connection &sql);
    Result<> runIn(Connection &sql, const Work &work);
    bool begin(Transaction &tx);
    void pause(Transaction &tx, const std::function<void()> &meanwhile);
    void end(Transaction &tx);

    Store &m_store;
    WriteRequest m_request;
    Database::Turn m_turn;
    bool m_hasBegun = false;
    bool m_hasPaused = false;
    bool m_wasTooLong = false;
    bool m_isPreviewed = false;
};

} // namespace daybook
