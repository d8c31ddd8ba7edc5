#include "core/notes/NoteProjects.h"

namespace daybook {

Result<QStringList> projectsWithNotes(Store &store, const Caller &caller)
{
    return store.read([&](Connection &sql) -> Result<QStringList> {
        return sql.column<QString>("SELECT DISTINCT project FROM records "
                                   "WHERE kind = ? AND state = 0 AND hidden <= ? AND project != '' ORDER BY project",
                                   Kind::Note, caller.seesPrivate);
    });
}

} // namespace daybook
