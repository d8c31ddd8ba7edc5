#include "core/records/Accesses.h"

namespace daybook::accesses {

Access of(Connection &sql, RecordId memory)
{
    Rows rows = sql.query("SELECT count, last FROM accesses WHERE record = ?", memory);
    if (!rows.next())
        return {};
    return {rows.integer(0), rows.isNull(1) ? std::nullopt : std::optional(rows.time(1))};
}

void raise(Connection &sql, RecordId memory, const Access &access)
{
    const Access known = of(sql, memory);
    const Access raised{std::max(known.count, access.count), std::max(known.last, access.last)};
    if (raised != known)
        sql.execute("INSERT OR REPLACE INTO accesses VALUES(?, ?, ?)", memory, raised.count, raised.last);
}

} // namespace daybook::accesses
