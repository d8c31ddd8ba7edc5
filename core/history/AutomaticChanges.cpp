#include "core/history/AutomaticChanges.h"

namespace daybook {

Result<QList<ChangeSummary>> latestAutomaticChanges(Store &store, qint64 limit)
{
    const auto ids = store.read([&](Connection &sql) -> Result<QList<ChangeId>> {
        return sql.column("SELECT id FROM changes c WHERE role IN (?, ?) AND action != ? "
                          "AND EXISTS(SELECT 1 FROM revisions WHERE change = c.id) ORDER BY id DESC LIMIT ?",
                          Actor::Role::Agent, Actor::Role::Hook, Action::NameProject, limit);
    });
    RETURN_IF_FAILED(ids);
    QList<ChangeSummary> summaries;
    for (const ChangeId id : *ids) {
        const auto found = History(store, Caller::window()).list({.limit = 1}, id + 1);
        RETURN_IF_FAILED(found);
        if (found->value(0).change.id == id) // Unless a purge has just taken it.
            summaries += *found;
    }
    return summaries;
}

} // namespace daybook
