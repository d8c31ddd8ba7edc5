#pragma once

#include "core/receipts/Receipts.h"
#include "ui/detail/Detail.h"
#include "ui/lists/RowModel.h"
#include "ui/store/Request.h"

/// What the Conversations page asks of the store.
namespace daybook::conversationrequests {

struct Listing
{
    QList<Row> rows;
    QHash<qint64, QString> ids; ///< By the rows' keys.
    bool hasMore = false;
};

/// A line of a receipt: something that was told, or else a change.
struct Line
{
    std::optional<ToldItem> told;
    std::optional<ChangeSummary> change;
    bool isResting = false; ///< A hint that the person found not useful.

    /// The one that it is about, if that can be opened.
    RecordId record() const;
};

struct ReceiptRows
{
    QList<Row> rows;
    QHash<qint64, Line> lines; ///< By the rows' keys.
    QList<ChangeId> standing;  ///< Its changes that have not been undone.
};

ReadRequest<Listing> listing(qint64 limit);
ReadRequest<ReceiptRows> receipt(const QString &conversation);
ReadRequest<Detail> detail(const Line &line);
/// Gives the end of the rest, or nothing if it was withdrawn.
ChangeRequest<std::optional<Instant>> setResting(const ToldItem &hint, bool isResting);

} // namespace daybook::conversationrequests
