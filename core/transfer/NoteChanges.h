#pragma once

#include "core/storage/Connection.h"
#include "core/transfer/readers/Reader.h"

/// The part of the import's merge that is special to Markdown notes. A note's file is rewritten, renamed and moved,
/// each on its own, and so is its memory here. Each of those changes holds until the other side changes the same thing.
namespace daybook::transfer {

/// What the file says that its memory never said: of its text, its properties, its name and its place. `parent` is the
/// memory of the folder that the file is in now, unless that is not available.
Patch newInNote(Connection &sql, const Record &memory, const Incoming &note, const std::optional<QUuid> &parent);

/// Whether a later import may replace the memory's text, so that no other source's text is safe in it.
bool followsASource(Connection &sql, const Record &memory);

/// Whether the memory says, or once said, all that the note does.
bool hasSaidAllOf(Connection &sql, const Record &memory, const Incoming &note);

/// `Plan (shop)`: a free name for a note whose own is that of another source's.
QString nameApart(Connection &sql, const Incoming &note);

} // namespace daybook::transfer
