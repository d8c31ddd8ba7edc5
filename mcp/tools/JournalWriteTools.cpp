#include "mcp/tools/JournalWriteTools.h"

#include "core/base/Text.h"
#include "core/journal/Journal.h"
#include "core/settings/CaptureSettings.h"
#include "mcp/tools/ReplyText.h"

namespace daybook::mcp {
namespace {

struct AddEntryArgs
{
    QString title;
    QString description;
    std::optional<QString> project;
    TagList tags;
};

struct EditEntryArgs
{
    qint64 id = 0;
    std::optional<QString> title;
    std::optional<QString> description;
    std::optional<QString> project;
    std::optional<TagList> tags;
};

struct DeleteEntryArgs
{
    qint64 id = 0;
};

struct DeleteProjectArgs
{
    QString project;
};

Result<QString> saveEntry(const Session &session, const AddEntryArgs &args, const QString &success)
{
    const Result<QString> project = args.project ? *args.project : session.project();
    RETURN_IF_FAILED(project);
    const Result<AddedEntry> added =
        Journal(session.store, session.caller())
            .add({.project = *project, .title = args.title, .body = args.description, .tags = args.tags.tags});
    RETURN_IF_FAILED(added);

    const QString outcome =
        added->isRepeat ? tr("✅ The same entry was already saved just now, and was not added again") : success;
    QString text = withMaskingNote(outcome + tr(" (ID: %1)").arg(added->record.number), *added);
    if (added->similar) {
        text += u'\n'
                + tr("Entry %1, \"%2\", is very similar. Both are kept; if they are one, use journal_edit and "
                     "journal_delete.")
                      .arg(QString::number(added->similar->number), oneLine(added->similar->title, 120));
    }
    return text;
}

Result<QString> addEntry(const Session &session, const AddEntryArgs &args)
{
    return saveEntry(session, args, tr("✅ Journal entry created"));
}

Result<QString> captureEntry(const Session &session, const AddEntryArgs &args)
{
    const Result<QString> here = session.project();
    RETURN_IF_FAILED(here);
    const CaptureSettings settings = CaptureSettings::load();
    RETURN_IF_FAILED(settings.checkCaptures(*here));
    RETURN_IF_FAILED(settings.checkCaptures(args.project.value_or(*here)));
    AddEntryArgs tagged = args;
    tagged.tags.tags.prepend(Journal::autoCaptureTag());
    return saveEntry(session, tagged, tr("📝 Auto-captured to journal"));
}

Result<QString> editEntry(const Session &session, const EditEntryArgs &args)
{
    Patch patch;
    patch.setIfGiven(&Content::title, args.title)
        .setIfGiven(&Content::body, args.description)
        .setIfGiven(&Content::project, args.project);
    if (args.tags)
        patch.set(&Content::tags, args.tags->tags);
    if (!patch.fields)
        return Error{ErrorCode::Invalid, tr("There is nothing to change. Give a title, description, project or tags.")};
    const Result<Written> written = Records(session.store, session.caller()).edit(Kind::Entry, args.id, patch);
    RETURN_IF_FAILED(written);
    const QString outcome = written->change == 0 ? tr("✅ The journal entry already read that way (ID: %1)")
                                                 : tr("✅ Journal entry updated (ID: %1)");
    return withMaskingNote(outcome.arg(args.id) + changeNote(written->change), *written);
}

Result<QString> deleteEntry(const Session &session, const DeleteEntryArgs &args)
{
    const Result<Changed> removed = Records(session.store, session.caller()).remove(Kind::Entry, args.id);
    RETURN_IF_FAILED(removed);
    return tr("✅ Deleted journal entry %1").arg(args.id) + changeNote(removed->change);
}

Result<QString> deleteProject(const Session &session, const DeleteProjectArgs &args)
{
    const Result<Changed> removed = Journal(session.store, session.caller()).removeProject(args.project);
    RETURN_IF_FAILED(removed);
    return tr("✅ Deleted %1 entries for project '%2'").arg(QString::number(removed->count), oneLine(args.project, 200))
           + changeNote(removed->change);
}

ToolBuilder<AddEntryArgs> addingTool(const char *name, const char *description)
{
    return tool<AddEntryArgs>(name, Effect::Adds, description)
        .required("title", &AddEntryArgs::title, "One line.")
        .required("description", &AddEntryArgs::description, "What was done and why, in Markdown.")
        .optional("project", &AddEntryArgs::project, R"(Default: the current repository. "" for none.)")
        .optional("tags", &AddEntryArgs::tags, "Such as bugfix, decision.");
}

} // namespace

std::vector<Tool> journalWriteTools()
{
    return {
        addingTool("journal_add", "Add a journal entry: finished work, a solved bug, a decision.")
            .alwaysLoaded()
            .run(addEntry),
        addingTool("journal_auto_capture", "Like journal_add, for work that you save unasked. Tagged auto-capture.")
            .run(captureEntry),
        tool<EditEntryArgs>("journal_edit", Effect::Destroys,
                            "Change the given fields of a journal entry. Can be undone.")
            .required("entry_id", &EditEntryArgs::id, "The entry.")
            .optional("title", &EditEntryArgs::title, "The new title.")
            .optional("description", &EditEntryArgs::description, "The whole new text.")
            .optional("project", &EditEntryArgs::project, R"(The new project. "" for none.)")
            .optional("tags", &EditEntryArgs::tags, "All the new tags.")
            .run(editEntry),
        tool<DeleteEntryArgs>("journal_delete", Effect::Destroys, "Move a journal entry to the trash.")
            .required("entry_id", &DeleteEntryArgs::id, "The entry.")
            .run(deleteEntry),
        tool<DeleteProjectArgs>("journal_delete_by_project", Effect::Destroys,
                                "Move all of a project's entries to the trash.")
            .required("project", &DeleteProjectArgs::project, "Its exact name.")
            .run(deleteProject),
    };
}

} // namespace daybook::mcp
