#pragma once

#include "core/journal/Statistics.h"
#include "core/storage/Task.h"
#include "core/transfer/Discovery.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"
#include "ui/store/Request.h"

/// What importing and exporting ask of the store.
namespace daybook::transferrequests {

struct ExportCounts
{
    Tally held;
    qint64 privateInScope = 0;
};

ReadRequest<ExportCounts> countForExport(const Caller &caller, ExportFormat format, const Result<ExportScope> &scope);
/// It replaces a file that exists, since the file dialog has asked before it gives the name of one.
LongRequest<ExportSummary> exportFile(const QString &path, const Caller &caller, ExportFormat format,
                                      const Result<ExportScope> &scope);
/// The memories of the first two levels, each with its path.
ReadRequest<QList<std::pair<QString, QUuid>>> parents();
ReadRequest<QList<FoundSource>> importSources();
LongRequest<ImportSummary> importFile(const QString &path, const ImportOptions &options);
LongRequest<void> undo(const QList<ChangeId> &changes);

} // namespace daybook::transferrequests
