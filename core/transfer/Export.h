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

/// Writes the records that `caller` may see, from one snapshot. The export is built beside `path` and renamed into
/// place, so a failure or a stop leaves nothing behind.
Result<ExportSummary> exportTo(Store &store, const Caller &caller, const QString &path, ExportFormat format,
                               const ExportOptions &options = {});

} // namespace daybook
