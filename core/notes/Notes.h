#pragma once

#include "core/records/Listing.h"
#include "core/records/Records.h"
#include "core/records/Rules.h"

namespace daybook {

/// Lists notes. They are written through Records, with their text as the body.
class Notes
{
public:
    using Order = listing::Order;

    Notes(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// With a project: its notes and those with none. Without: all notes.
    Result<Page<Record>> list(const std::optional<QString> &project, Slice slice,
                              Order order = Order::OldestFirst) const;
    /// The projects that have notes, by name.
    Result<QStringList> projects() const;

    /// Makes an entry of the note, whose first line is the title, and moves the note to the trash, as one change.
    Result<Written> turnIntoEntry(RecordId note);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
