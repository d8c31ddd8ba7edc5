#include "ui/lists/ListRequests.h"

namespace daybook::listrequests {

ChangeRequest<Changed> setFlag(const QList<RecordId> &ids, bool Content::*flag, bool isOn)
{
    return [ids, flag, isOn](Store &store) -> Result<Changed> {
        return Records(store, Caller::window()).editEach(ids, [&](const Record &) { return Patch().set(flag, isOn); });
    };
}

} // namespace daybook::listrequests
