#include "mcp/tools/JournalWriteTools.h"

#include "core/base/Text.h"
#include "core/journal/Journal.h"
#include "core/projects/Projects.h"
#include "core/records/Lookup.h"
#include "core/settings/CaptureSettings.h"
#include "mcp/tools/ReplyText.h"

namespace daybook::mcp {
namespace {

/// For adding and for editing.
struct EntryArgs
{
    qint64 id = 0;
    std::optional<QString> title;
    std::optional<QString> description;
    std::optional<QString> project;
    std::optional<TagList> tags;
    std::optional<QList<qint64>> replaces;
    std::optional<PathList> files;
    std::optional<QString> status;
    std::optional<bool> isPinned;
};

struct DeleteEntryArgs
{
    qint64 id = 0;
};

struct DeleteProjectArgs
{
    QString project;
};

Result<Patch> entryPatch(const Session &session, const EntryArgs &args)
{
    Patch patch;
    patch.setIfGiven(&Content::title, args.title)
        .setIfGiven(&Content::body, args.description)
        .setIfGiven(&Content::project, args.project)
        .setIfGiven(&Content::status, args.status)
        .setIfGiven(&Content::isPinned, args.isPinned);
    if (args.tags)
        patch.set(&Content::tags, args.tags->tags);
    if (args.replaces) {
        const Result<QList<QUuid>> uids = Lookup(session.store, session.caller()).entryUids(*args.replaces);
        RETURN_IF_FAILED(uids);
        patch.set(&Content::replaces, *uids);
    }
    if (args.files) {
        const Result<QStringList> files = Workplace::at(session.folder).pathsFromRoot(args.files->paths);
        RETURN_IF_FAILED(files);
        patch.set(&Content::files, *files);
    }
    return patch;
}

/// What became of `replaces`.
QString replacingNote(const EntryArgs &args, const Written &written)
{
    QStringList replaced;
    QStringList spared;
    for (const qint64 id : args.replaces.value_or(QList<qint64>()))
        (written.unreplaced.contains(id) ? spared : replaced) << u"[%1]"_s.arg(id);
    replaced.removeDuplicates();
    spared.removeDuplicates();
    QString note = replaced.isEmpty() ? QString() : u'\n' + tr("It replaces %1.").arg(replaced.join(u", "));
    if (!spared.isEmpty()) {
        note +=
            u'\n'
            + tr("It does not replace %1, which the person has confirmed. That waits as a suggestion, which they can "
                 "accept or dismiss in Daybook. Tell them.")
                  .arg(spared.join(u", "));
    }
    return note;
}

QString likeEntriesNote(const AddedEntry &added, const Clock &clock)
{
    QString note;
    if (added.similar) {
        note += u'\n'
                + tr("Entry %1, \"%2\", is very similar. Both are kept; if they are one, use journal_edit and "
                     "journal_delete.")
                      .arg(QString::number(added.similar->number), oneLine(added.similar->title, 120));
    }
    if (added.sameSubject.isEmpty())
        return note;
    note += u'\n' + tr("These current entries look like the same subject:");
    for (const Record &other : added.sameSubject) {
        note += u"\n- [%1] %2 (%3)"_s.arg(QString::number(other.number), oneLine(other.title, 120),
                                          clock.local(other.createdAt).date().toString(Qt::ISODate));
    }
    return note + u'\n'
           + tr("If the new entry makes one of them outdated, call journal_edit with entry_id %1 and all such ids in "
                "replaces. Otherwise do nothing.")
                 .arg(added.record.number);
}

Result<QString> saveEntry(const Session &session, const Workplace &place, const EntryArgs &args, const QString &success)
{
    const Result<Patch> patch = entryPatch(session, args);
    RETURN_IF_FAILED(patch);
    Content entry = patch->appliedTo({.project = place.project});
    place.notePosition(entry);
    const Result<AddedEntry> added = Journal(session.store, session.caller()).add(entry);
    RETURN_IF_FAILED(added);

    session.noteShown(added->sameSubject);
    const QString outcome =
        added->isRepeat ? tr("✅ The same entry was already saved just now, and was not added again") : success;
    return withMaskingNote(outcome + tr(" (ID: %1)").arg(added->record.number), *added) + replacingNote(args, *added)
           + likeEntriesNote(*added, session.store.clock());
}

Result<QString> addEntry(const Session &session, const EntryArgs &args)
{
    const Result<Workplace> place = session.place();
    RETURN_IF_FAILED(place);
    return saveEntry(session, *place, args, tr("✅ Journal entry created"));
}

Result<QString> captureEntry(const Session &session, const EntryArgs &args)
{
    const Result<Workplace> place = session.place();
    RETURN_IF_FAILED(place);
    const CaptureSettings settings = CaptureSettings::load();
    RETURN_IF_FAILED(settings.checkCaptures(place->project));
    RETURN_IF_FAILED(settings.checkCaptures(args.project.value_or(place->project)));
    // Work that names no project may have been done in any folder of the workspace.
    const bool namesProject = !args.project.value_or(QString()).trimmed().isEmpty();
    if (!namesProject && session.lacksRoots && !settings.excludedProjects.isEmpty()) {
        return Error{ErrorCode::Conflict, tr("Nothing was saved: the user has turned capture off in some projects, and "
                                             "the client has not said which is open. Give the project.")};
    }
    for (const QString &folder : namesProject ? QStringList() : session.otherFolders) {
        const Result<QString> other = Projects(session.store, session.caller()).detect(folder);
        RETURN_IF_FAILED(other);
        RETURN_IF_FAILED(settings.checkCaptures(*other));
    }
    EntryArgs tagged = args;
    tagged.tags = {QStringList{Journal::autoCaptureTag()} + args.tags.value_or(TagList()).tags};
    return saveEntry(session, *place, tagged, tr("📝 Auto-captured to journal"));
}

Result<QString> editEntry(const Session &session, const EntryArgs &args)
{
    const Result<Patch> patch = entryPatch(session, args);
    RETURN_IF_FAILED(patch);
    if (!patch->fields) {
        return Error{ErrorCode::Invalid, tr("There is nothing to change. Give a title, description, project, tags, "
                                            "replaces, files, status or pinned.")};
    }
    const Result<Written> written = Records(session.store, session.caller()).edit(Kind::Entry, args.id, *patch);
    RETURN_IF_FAILED(written);
    if (written->suggestion != 0)
        return withMaskingNote(suggestionNote(written->suggestion), *written);
    const bool isSame = written->change == 0 || written->record.lastChange != written->change;
    if (isSame && !written->unreplaced.isEmpty())
        return tr("Nothing was changed (ID: %1).").arg(args.id) + replacingNote(args, *written);
    const QString outcome =
        isSame ? tr("✅ The journal entry already read that way (ID: %1)") : tr("✅ Journal entry updated (ID: %1)");
    return withMaskingNote(outcome.arg(args.id) + changeNote(written->change), *written)
           + replacingNote(args, *written);
}

Result<QString> deleteEntry(const Session &session, const DeleteEntryArgs &args)
{
    const Result<Changed> removed = Records(session.store, session.caller()).remove(Kind::Entry, args.id);
    RETURN_IF_FAILED(removed);
    if (removed->suggestion != 0)
        return suggestionNote(removed->suggestion);
    return tr("✅ Deleted journal entry %1").arg(args.id) + changeNote(removed->change);
}

Result<QString> deleteProject(const Session &session, const DeleteProjectArgs &args)
{
    const Result<Changed> removed = Journal(session.store, session.caller()).removeProject(args.project);
    RETURN_IF_FAILED(removed);
    return tr("✅ Deleted %1 entries for project '%2'").arg(QString::number(removed->count), oneLine(args.project, 200))
           + changeNote(removed->count == 0 ? 0 : removed->change)
           + (removed->confirmedLeft == 0
                  ? QString()
                  : u'\n'
                        + tr("Left %1 that the person has confirmed.")
                              .arg(counted(removed->confirmedLeft, tr("%1 entry"), tr("%1 entries"))));
}

/// They are described once, in journal_add.
Tool withUndescribedFields(ToolBuilder<EntryArgs> builder,
                           Result<QString> (*handler)(const Session &, const EntryArgs &))
{
    return builder.optional("project", &EntryArgs::project)
        .optional("tags", &EntryArgs::tags)
        .optional("replaces", &EntryArgs::replaces)
        .optional("files", &EntryArgs::files)
        .optional("status", &EntryArgs::status)
        .optional("pinned", &EntryArgs::isPinned)
        .run(handler);
}

} // namespace

std::vector<Tool> journalWriteTools()
{
    return {
        tool<EntryArgs>("journal_add", Effect::Adds, "Add a journal entry: finished work, a solved bug, a decision.")
            .required("title", &EntryArgs::title, "One line.")
            .required("description", &EntryArgs::description,
                      "What was done and why, in Markdown. [[42]] or [[Title]] links.")
            .optional("project", &EntryArgs::project, R"(Default: the current repository. "" for none.)")
            .optional("tags", &EntryArgs::tags, "Such as bugfix, decision.")
            .optional("replaces", &EntryArgs::replaces, "Ids of entries that this makes outdated.")
            .optional("files", &EntryArgs::files, "Paths that it is about.")
            .optional("status", &EntryArgs::status, "open for unfinished work, or done.")
            .optional("pinned", &EntryArgs::isPinned, "Keep it in every brief. For a few only.")
            .alwaysLoaded()
            .run(addEntry),
        withUndescribedFields(tool<EntryArgs>("journal_auto_capture", Effect::Adds,
                                              "Like journal_add, for work that you save unasked. Tagged auto-capture.")
                                  .required("title", &EntryArgs::title)
                                  .required("description", &EntryArgs::description)
                                  .alwaysLoaded(), // The reminder names it.
                              captureEntry),
        withUndescribedFields(tool<EntryArgs>("journal_edit", Effect::Destroys,
                                              "Set an entry's fields, as in journal_add. Each given one is overwritten "
                                              "whole; empty clears it. status done closes open work. Can be undone.")
                                  .required("entry_id", &EntryArgs::id)
                                  .optional("title", &EntryArgs::title)
                                  .optional("description", &EntryArgs::description),
                              editEntry),
        tool<DeleteEntryArgs>("journal_delete", Effect::Destroys, "Move a journal entry to the trash.")
            .required("entry_id", &DeleteEntryArgs::id)
            .run(deleteEntry),
        tool<DeleteProjectArgs>("journal_delete_by_project", Effect::Destroys,
                                "Move all of a project's entries to the trash.")
            .required("project", &DeleteProjectArgs::project, "Its exact name.")
            .run(deleteProject),
    };
}

} // namespace daybook::mcp
