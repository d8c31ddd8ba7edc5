#include "core/records/PastQueries.h"

namespace daybook::changelog {

QList<HookAddition> additionsByHooks(Connection &sql)
{
    QList<HookAddition> found;
    for (Rows rows =
             sql.query("SELECT c.conversation, v.record FROM changes c LEFT JOIN revisions v ON v.change = c.id "
                       "WHERE c.role = ? AND c.action = ?",
                       Actor::Role::Hook, Action::Add);
         rows.next();)
        found.append({rows.text(0), rows.integer(1)});
    return found;
}

ChangeId lastUndoOfImport(Connection &sql)
{
    return sql
        .value("SELECT max(+undo.id) FROM changes undo CROSS JOIN changes done ON done.uid = undo.undoes "
               "WHERE undo.undoes IS NOT NULL AND done.action IN (?, ?, ?)",
               Action::Import, Action::Merge, Action::Undo)
        .value_or(0);
}

} // namespace daybook::changelog
