#include "ui/shell/ShellRequests.h"

#include "core/base/Text.h"
#include "core/merge/Conflicts.h"
#include "core/notes/Notes.h"
#include "core/records/Lookup.h"
#include "core/standing/Suggestions.h"
#include "core/transfer/Discovery.h"
#include "ui/widgets/Wording.h"

namespace daybook::shellrequests {
namespace {

QString nameOfStep(Store &store, const UndoStep &step)
{
    if (step.change == 0)
        return {};
    const ChangeSummary summary = History(store, Caller::window()).summary(step.change).value_or(ChangeSummary());
    const QString label = summary.recordCount == 1 ? oneLine(summary.firstRecord.label(), 40) : QString();
    const QString quoted = tr("“%1”").arg(label);
    return label.isEmpty() || step.description.contains(quoted) ? step.description
                                                                : tr("%1 (%2)").arg(step.description, quoted);
}

} // namespace

ReadRequest<Overview> overview(ChangeId lastSeen)
{
    return [lastSeen](Store &store) -> Result<Overview> {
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
        overview.waiting =
            Suggestions(store, Caller::window()).list({.limit = 0}).value_or(Page<WaitingSuggestion>()).total
            + Conflicts(store, Caller::window()).count().value_or(0);
        const auto found =
            std::ranges::find_if(*recent, [](const ChangeSummary &row) { return row.change.actor.isAutomatic(); });
        if (found != recent->end())
            overview.lastAutomatic = found->change;
        return overview;
    };
}

ReadRequest<bool> hasSourcesToImport()
{
    return [](Store &store) { return std::ranges::any_of(findImportSources(store), &FoundSource::mayHaveNews); };
}

ReadRequest<Record> record(RecordId id)
{
    return [id](Store &store) { return Lookup(store, Caller::window()).withText(id); };
}

ReadRequest<QString> asMarkdown(const ReadRequest<QList<RecordId>> &selection)
{
    return [selection](Store &store, const std::stop_token &stop) -> Result<QString> {
        const auto ids = selection.perform(store, stop);
        RETURN_IF_FAILED(ids);
        QStringList texts;
        for (const RecordId id : *ids) {
            if (const auto record = Lookup(store, Caller::window()).withText(id))
                texts << wording::asMarkdown(*record).trimmed();
        }
        return texts.join(u"\n\n"_s);
    };
}

ReadRequest<QList<Presence::Client>> clientsOnStdio()
{
    return [](Store &store) { return Presence::clientsOf(store.path()); };
}

ReadRequest<std::pair<QString, QString>> names(const UndoStep &first, const UndoStep &second)
{
    return [first, second](Store &store) { return std::pair(nameOfStep(store, first), nameOfStep(store, second)); };
}

LongRequest<Reverted> revert(const UndoStep &step)
{
    return [step](Store &store, const Task &) -> Result<Reverted> {
        const QString name = nameOfStep(store, step);
        const auto undone = History(store, Caller::window()).undo(step.change);
        RETURN_IF_FAILED(undone);
        return Reverted{undone->change, name};
    };
}

} // namespace daybook::shellrequests
