#pragma once

#include "core/merge/Conflicts.h"
#include "core/standing/Doubts.h"
#include "core/standing/Suggestions.h"
#include "ui/detail/Detail.h"
#include "ui/lists/RowModel.h"
#include "ui/store/Request.h"

#include <variant>

/// What the Review page asks of the store.
namespace daybook::reviewrequests {

/// One thing that waits for the person.
struct Item
{
    Row row;
    Record record;
    std::variant<std::monostate, WaitingSuggestion, Conflict, Doubt> subject;
};

/// Suggestions and conflicts.
ReadRequest<QList<Item>> decisions();
SlowRequest<QList<Item>> doubts();
ReadRequest<Detail> detail(const Item &item);

ChangeRequest<AcceptedSuggestion> accept(qint64 suggestion);
ChangeRequest<Changed> dismiss(qint64 suggestion);
ChangeRequest<Changed> settle(qint64 conflict, Conflicts::Choice choice);
/// With `confirms`, the person also vouches for the record.
ChangeRequest<Changed> dismiss(const Doubt &doubt, bool confirms);

} // namespace daybook::reviewrequests
