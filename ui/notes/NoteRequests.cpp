#include "ui/notes/NoteRequests.h"

#include "core/base/Text.h"
#include "core/journal/Statistics.h"
#include "core/notes/Notes.h"
#include "ui/widgets/Completion.h"
#include "ui/widgets/TimeLabels.h"
#include "ui/widgets/Wording.h"

namespace daybook::noterequests {

ReadRequest<Listing> listing(const QString &project, bool hidesDone, qint64 limit)
{
    return [project, hidesDone, limit](Store &store) -> Result<Listing> {
        const Notes notes(store, Caller::window());
        Page<Record> page;
        qint64 read = 0;
        do {
            const auto next = notes.list(project.isEmpty() ? std::nullopt : std::optional(project), {limit, read},
                                         Notes::Order::NewestFirst);
            RETURN_IF_FAILED(next);
            page = {page.items + next->items, next->items.isEmpty() ? 0 : next->total};
            page.items.removeIf([hidesDone](const Record &note) { return hidesDone && note.status == DoneStatus; });
            read += next->items.size();
        } while (page.items.size() < limit && read < page.total);
        const auto projects = notes.projects();
        RETURN_IF_FAILED(projects);
        const auto totals = Statistics(store, Caller::window()).totals();
        RETURN_IF_FAILED(totals);

        Listing loaded{.hasMore = page.total > read,
                       .noteProjects = *projects,
                       .allProjects = namesOf(totals->projects) + *projects};
        loaded.allProjects.removeDuplicates();
        for (const Record &note : page.items) {
            loaded.rows.append(
                {.key = note.id,
                 .title = oneLine(note.body, 500),
                 .project = note.project,
                 .detail = wording::dotted(
                     {wording::nameOf(note), note.status == DoneStatus ? QString() : wording::statusOf(note),
                      timelabels::dayAndTime(note.createdAt, store.clock()),
                      note.updatedAt ? tr("edited %1").arg(timelabels::ago(*note.updatedAt, store.clock()))
                                     : QString()}),
                 .isPrivate = note.isPrivate,
                 .isPinned = note.isPinned,
                 .isConfirmed = note.isConfirmed,
                 .isDimmed = note.status == DoneStatus,
                 .isTicked = note.status == DoneStatus});
        }
        return loaded;
    };
}

ChangeRequest<Written> add(const Content &content)
{
    return [content](Store &store) { return Records(store, Caller::window()).add(Kind::Note, content); };
}

ChangeRequest<Written> correct(const Draft &correction)
{
    return [correction](Store &store) -> Result<Written> {
        const auto saved = saveDraftOfLive(store, Caller::window(), correction);
        RETURN_IF_FAILED(saved);
        if (!saved->isSaved)
            return Error{ErrorCode::Conflict,
                         tr("That note was also changed elsewhere. Your version is in the box, as a new note.")};
        return Written{saved->record, saved->change};
    };
}

ChangeRequest<Changed> setDone(const QList<RecordId> &ids, bool isDone)
{
    return [ids, status = QString(isDone ? DoneStatus : OpenStatus)](Store &store) {
        return Records(store, Caller::window()).editEach(ids, [&](const Record &) {
            return Patch().set(&Content::status, status);
        });
    };
}

ChangeRequest<Written> turnIntoEntry(RecordId id)
{
    return [id](Store &store) { return Notes(store, Caller::window()).turnIntoEntry(id); };
}

} // namespace daybook::noterequests
