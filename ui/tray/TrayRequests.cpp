#include "ui/tray/TrayRequests.h"

namespace daybook::trayrequests {

ReadRequest<EntryPage> recentEntries()
{
    return [](Store &store) {
        return Search(store, {.actor = Caller::window().actor, .seesPrivate = false}).entries({}, {5});
    };
}

ChangeRequest<Written> add(Kind kind, const Content &content)
{
    return [kind, content](Store &store) { return Records(store, Caller::window()).add(kind, content); };
}

} // namespace daybook::trayrequests
