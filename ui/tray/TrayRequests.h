#pragma once

#include "core/journal/Statistics.h"
#include "core/records/Records.h"
#include "core/search/Search.h"
#include "ui/store/Request.h"

/// What the tray and quick add ask of the store.
namespace daybook::trayrequests {

/// The menu is seen by whoever looks at the screen, and by the desktop, so this leaves private entries out.
ReadRequest<EntryPage> recentEntries();
ChangeRequest<Written> add(Kind kind, const Content &content);

} // namespace daybook::trayrequests
