#include "core/notes/Notes.h"

#include "core/records/RecordTable.h"

namespace daybook {

Result<Page<Record>> Notes::list(const std::optional<QString> &project, Slice slice, Order order) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<Record>> {
        const std::string which =
            "WHERE state = 0 AND sort_key BETWEEN ? AND ? AND hidden <= ? AND (? OR project IN ('', ?))";
        const char *direction = order == Order::OldestFirst ? " ORDER BY sort_key" : " ORDER BY sort_key DESC";
        const KeyRange keys = keysOf(Kind::Note);
        return Page<Record>{records::all(sql, which + direction + " LIMIT ? OFFSET ?", keys.first, keys.last,
                                         m_caller.seesPrivate, !project, project, slice.limit, slice.offset),
                            sql.value("SELECT count(*) FROM records " + which, keys.first, keys.last,
                                      m_caller.seesPrivate, !project, project)
                                .value_or(0)};
    });
}

Result<QStringList> Notes::projects() const
{
    return m_store.read([&](Connection &sql) -> Result<QStringList> {
        return sql.column<QString>("SELECT DISTINCT project FROM records "
                                   "WHERE kind = ? AND state = 0 AND hidden <= ? AND project != '' ORDER BY project",
                                   Kind::Note, m_caller.seesPrivate);
    });
}

} // namespace daybook
