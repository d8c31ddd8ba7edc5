#pragma once

#include "core/records/Store.h"
#include "core/records/Tally.h"
#include "core/storage/Task.h"

namespace daybook {

enum class ExportFormat { Database, Json, Markdown, MarkdownFolder, Csv };

/// Which records to export. Everything that is given must hold, and a memory brings its branch along.
struct ExportScope
{
    std::optional<QString> project; ///< Exact. Empty text means records with no project.
    TimeRange range;                ///< A range that is not open on both sides takes entries only.
    std::optional<QList<RecordId>> records;

    bool hasRange() const { return range != TimeRange(); }
    bool isEverything() const { return !project && !hasRange() && !records; }
};

struct ExportOptions
{
    ExportScope scope;
    /// Replaces an existing file, but never the store or a folder that holds anything.
    bool mayReplace = false;
    Task task;
    /// A sentence on how to ask for `mayReplace`. It ends a refusal that nothing else has caused.
    QString replacingAdvice;
};

struct ExportSummary
{
    QString path;
    Tally exported;
};

/// The format that a path's extension asks for. A path without one is a Markdown folder.
Result<ExportFormat> exportFormatOf(const QString &path);

/// With its dot. Empty for a folder.
QString extensionOf(ExportFormat format);

/// `journal_export_20261225_090531.db`, in local time.
QString defaultExportName(ExportFormat format, const Clock &clock);

/// How many live records an export would hold.
Result<Tally> countExport(Store &store, const Caller &caller, ExportFormat format, const ExportScope &scope);

/// How many live private records an export would hold, for a caller that sees them.
Result<qint64> countPrivateInExport(Store &store, ExportFormat format, const ExportScope &scope);

/// What the person has to know before handing on an export with that many private records.
QString privateExportWarning(qint64 count);

/// Writes the records that `caller` may see, from one snapshot. The export is built beside `path` and renamed into
/// place, so a failure or a stop leaves nothing behind. A project of which `caller` sees no record is an error.
Result<ExportSummary> exportTo(Store &store, const Caller &caller, const QString &path, ExportFormat format,
                               const ExportOptions &options = {});

} // namespace daybook
