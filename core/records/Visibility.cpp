#include "core/records/Visibility.h"

#include "core/records/LongWork.h"

namespace daybook::records {

std::string visibleRecords(const Caller &caller, std::string_view index)
{
    // An index knows a row's id, so testing that first spares reading the row.
    static const std::string isUnstaged = "(records.id < coalesce(" + longwork::whileStaging("first_record")
                                          + ", records.id + 1) OR records.batch IS NOT " + longwork::whileStaging("id")
                                          + ")";
    std::string table = "(SELECT * FROM records";
    if (!index.empty())
        table.append(" INDEXED BY ").append(index);
    table.append(" WHERE ").append(caller.seesPrivate ? "1" : "NOT hidden");
    if (!caller.seesStaged)
        table.append(" AND ").append(isUnstaged);
    return table.append(") AS records");
}

} // namespace daybook::records
