#include "ui/shell/Overview.h"

#include "core/notes/Notes.h"

namespace daybook {

Result<Overview> readOverview(Store &store, ChangeId lastSeen)
{
    const History history(store, Caller::window());
    const auto totals = Statistics(store, Caller::window()).totals();
    RETURN_IF_FAILED(totals);
    const auto latest = history.latest();
    RETURN_IF_FAILED(latest);
    const auto unseen = history.automaticChangesAfter(lastSeen);
    RETURN_IF_FAILED(unseen);
    const auto recent = history.list({20});
    RETURN_IF_FAILED(recent);
    const auto noteProjects = Notes(store, Caller::window()).projects();
    RETURN_IF_FAILED(noteProjects);

    Overview overview{.totals = *totals, .latest = *latest, .unseen = *unseen, .noteProjects = *noteProjects};
    const auto found =
        std::ranges::find_if(*recent, [](const ChangeSummary &row) { return row.change.actor.isAutomatic(); });
    if (found != recent->end())
        overview.lastAutomatic = found->change;
    return overview;
}

} // namespace daybook
