#pragma once

#include "core/records/Records.h"
#include "ui/store/Request.h"

/// What a list's commands ask of the store.
namespace daybook::listrequests {

ChangeRequest<Changed> setFlag(const QList<RecordId> &ids, bool Content::*flag, bool isOn);

} // namespace daybook::listrequests
