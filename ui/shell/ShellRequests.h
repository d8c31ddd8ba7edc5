#pragma once

#include "core/connect/Presence.h"
#include "ui/shell/Overview.h"
#include "ui/store/Request.h"

/// What the window itself asks of the store.
namespace daybook::shellrequests {

struct UndoStep
{
    ChangeId change = 0;
    QString description;
};

struct Reverted
{
    ChangeId change = 0; ///< The one that undid the step.
    QString name;
};

ReadRequest<Overview> overview(ChangeId lastSeen);
ReadRequest<bool> hasSourcesToImport();
/// Live or in the trash.
ReadRequest<Record> record(RecordId id);
ReadRequest<QString> asMarkdown(const ReadRequest<QList<RecordId>> &selection);
/// Those that `daybook mcp` serves.
ReadRequest<QList<Presence::Client>> clientsOnStdio();
/// Read afresh each time, so that no title outlives its purge. A step with no change has no name.
ReadRequest<std::pair<QString, QString>> names(const UndoStep &first, const UndoStep &second);
LongRequest<Reverted> revert(const UndoStep &step);

} // namespace daybook::shellrequests
