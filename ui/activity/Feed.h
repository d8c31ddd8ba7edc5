#pragma once

#include "ui/detail/Detail.h"
#include "ui/lists/RowModel.h"

namespace daybook {

/// One of the lists that the Activity view shows. Its members read the store, so call them off the GUI thread.
struct Feed
{
    enum class Subject { Changes, Versions };

    struct Listing
    {
        QList<Row> rows;
        bool hasMore = false;
        ChangeId latest = 0;
    };

    /// A row in full, and what can be done about it.
    struct Item
    {
        qint64 key = 0;
        Detail detail;
        RecordId record = 0; ///< Zero unless it is about one record, which still has its text.
        bool isRevertible = false;
        std::optional<Patch> restoring; ///< What makes the record read like this version again.
    };

    Subject subject = Subject::Changes;
    RecordId record = 0; ///< Whose versions.
    bool isAgentsOnly = false;
    QString search;        ///< Words of a record's name, of what was done, or of who did it.
    QList<Action> actions; ///< Empty for all.
    ChangeId seenUpTo = 0; ///< What agents changed after this is marked as new.

    bool isNarrowed() const { return isAgentsOnly || !search.isEmpty() || !actions.isEmpty(); }
    Result<Listing> list(Store &store, qint64 limit, const std::stop_token &stop) const;
    Result<Item> item(Store &store, qint64 key) const;
};

} // namespace daybook
