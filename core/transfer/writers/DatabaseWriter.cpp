#include "core/merge/ConflictFlags.h"
#include "core/records/Extract.h"
#include "core/records/Listing.h"
#include "core/transfer/writers/Writers.h"

namespace daybook::transfer {

Tally writeDatabase(const QString &store, const Caller &caller, const ExportOptions &options, const QString &path)
{
    // A new file that is given only what belongs in it has nothing else in any page, whatever tables a store gains.
    Connection sql(path);
    sql.execute("PRAGMA main.journal_mode = MEMORY");
    sql.execute("ATTACH ? AS live", store);
    sql.execute("BEGIN");
    const Selection selection(sql, caller, options);
    // Everything includes the trash and the tombstones, which carry deletions over to a store that merges the file.
    extractRecords(sql, caller, selection.scope().isEverything() ? listing::everyId(sql, caller) : selection.ids(),
                   options.task);
    merge::extractFlags(sql);
    sql.execute("COMMIT");
    return selection.tally();
}

} // namespace daybook::transfer
