#include "core/records/Accesses.h"

#include "core/records/Visibility.h"

namespace daybook::accesses {

Access read(const Rows &row, int first)
{
    return {row.integer(first), row.isNull(first + 1) ? std::nullopt : std::optional(row.time(first + 1))};
}

Access of(Connection &sql, RecordId memory)
{
    Rows rows = sql.query("SELECT count, last FROM accesses WHERE record = ?", memory);
    return rows.next() ? read(rows, 0) : Access();
}

QList<OfMemory> ofShown(Connection &sql)
{
    QList<OfMemory> found;
    for (Rows rows = sql.query("SELECT id, uid, count, last FROM accesses CROSS JOIN " + records::visibleRecords({})
                               + " ON id = record WHERE " + records::IsLive);
         rows.next();)
        found.append({rows.integer(0), rows.uuid(1), read(rows, 2)});
    return found;
}

void forget(Connection &sql, RecordId memory)
{
    sql.execute("DELETE FROM accesses WHERE record = ?", memory);
}

void raise(Connection &sql, RecordId memory, const Access &access)
{
    const Access known = of(sql, memory);
    const Access raised{std::max(known.count, access.count), std::max(known.last, access.last)};
    if (raised != known)
        sql.execute("INSERT OR REPLACE INTO accesses VALUES(?, ?, ?)", memory, raised.count, raised.last);
}

} // namespace daybook::accesses
