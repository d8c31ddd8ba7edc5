#pragma once

#include "core/records/Store.h"
#include "core/storage/Task.h"
#include "core/transfer/ImportSummary.h"

namespace daybook {

/// How to read 03/04/2025.
enum class DateOrder { DayFirst, MonthFirst };

/// Where the records of another tool's files go. A Daybook store, conversations and commits have places of their own.
struct Placement
{
    std::optional<Kind> kind;       ///< Entry or Memory. Notes stay notes.
    QUuid parent;                   ///< For the memories at the source's top level.
    std::optional<QString> project; ///< For entries and notes.
    bool isPrivate = false;

    bool operator==(const Placement &) const = default;
};

struct ImportOptions
{
    /// Does all the work and rolls it back, to tell what an import would do.
    bool isPreview = false;
    /// For dates whose order the file does not settle.
    std::optional<DateOrder> dateOrder;
    /// Called with such a date when there is no `dateOrder`. The import then fails, and can be run again with one.
    std::function<void(const QString &date)> onUnclearDate;
    Task task;
    /// Lets a preview that finds nothing new note the source as imported, since no import will follow it.
    bool notesNothingNew = false;
    /// Of a text file, or of every file in a folder. Without one it is told from the bytes.
    std::optional<QString> encoding;
    Placement placement;
};

/// Brings in a file or folder of any format in docs/formats.md, which it tells by content, as one change. The source
/// is only read. A failure or a stop leaves the store as it was.
Result<ImportSummary> importPath(Store &store, const Caller &caller, const QString &path,
                                 const ImportOptions &options = {});

/// The same for the content of a file.
Result<ImportSummary> importBytes(Store &store, const Caller &caller, const QByteArray &bytes,
                                  const ImportOptions &options = {});

} // namespace daybook
