#pragma once

#include "core/records/Records.h"
#include "ui/lists/RowModel.h"
#include "ui/store/Request.h"

/// What a list's commands ask of the store.
namespace daybook::listrequests {

/// For the picker: the newest that match, or with no text the latest entries. Without a kind, of all three.
ReadRequest<QList<Row>> candidates(const QString &text, std::optional<Kind> kind);
ChangeRequest<Changed> markReplaced(const QList<RecordId> &ids, RecordId successor);
ChangeRequest<Changed> setFlag(const QList<RecordId> &ids, bool Content::*flag, bool isOn);

} // namespace daybook::listrequests
