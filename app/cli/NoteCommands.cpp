#include "app/cli/NoteCommands.h"

#include "app/cli/FieldOptions.h"
#include "app/cli/RecordOutput.h"
#include "core/notes/Notes.h"
#include "core/time/TimeText.h"

namespace daybook::cli {
namespace {

struct NoteOptions
{
    std::optional<QString> project;
    bool all = false;
    Slice slice{.limit = 1'000};
    QStringList words;
    qint64 id = 0;
    std::optional<QString> text;
    FieldOptions fields;
};

Result<> printNotes(const Context &context, const NoteOptions &options)
{
    const Result<QString> project = context.projectOrCurrent(options.project);
    RETURN_IF_FAILED(project);
    const Result<Page<Record>> page =
        Notes(context.store, context.caller).list(options.all ? std::nullopt : std::optional(*project), options.slice);
    RETURN_IF_FAILED(page);
    if (page->total == 0)
        warn(tr("no notes saved yet"));
    const auto text = [&](const Record &note) {
        QStringList facts{localTime(note.createdAt, context.store.clock()), options.all ? note.project : QString(),
                          note.status, note.isConfirmed ? tr("confirmed") : QString()};
        facts.removeAll(QString());
        return u"%1. %2 (%3)"_s.arg(QString::number(note.number), indented(note.body).trimmed(), facts.join(u", "));
    };
    printPage(context, *page, options.slice, text, [](const Record &note) { return recordJson(note, {}); });
    return {};
}

Result<> saveNote(const Context &context, const NoteOptions &options)
{
    const Result<QString> text = textOrInput(options.words.join(u' '));
    RETURN_IF_FAILED(text);
    const Result<QString> project = context.projectOrCurrent(options.project);
    RETURN_IF_FAILED(project);
    Patch patch;
    RETURN_IF_FAILED(options.fields.addTo(patch, context));
    const Result<Written> added =
        Records(context.store, context.caller)
            .add(Kind::Note,
                 patch.appliedTo({.project = *project, .body = *text, .isPrivate = context.caller.seesPrivate}));
    RETURN_IF_FAILED(added);
    print(tr("saved note %1").arg(added->record.number));
    return {};
}

Result<> changeNote(const Context &context, const NoteOptions &options)
{
    Patch patch;
    RETURN_IF_FAILED(options.fields.addTo(patch, context));
    if (options.text) {
        const Result<QString> text = textOrInput(*options.text);
        RETURN_IF_FAILED(text);
        patch.set(&Content::body, *text);
    }
    if (!patch.fields)
        return Error{ErrorCode::Invalid, tr("There is nothing to change. Give --text, --status, --pin or --unpin.")};
    const Result<Written> written = Records(context.store, context.caller).edit(Kind::Note, options.id, patch);
    RETURN_IF_FAILED(written);
    printChange(tr("Edited note %1.").arg(options.id), written->change);
    return {};
}

Result<> trashNote(const Context &context, const NoteOptions &options)
{
    const Result<Changed> removed = Records(context.store, context.caller).remove(Kind::Note, options.id);
    RETURN_IF_FAILED(removed);
    printChange(tr("Note %1 is in the trash.").arg(options.id), removed->change);
    return {};
}

} // namespace

void addNoteCommands(Command &root)
{
    Command notes = root.subcommand("notes", "List this project's notes, or add, change or remove one");
    auto &options = notes.state<NoteOptions>();
    notes.optional("-p,--project", options.project, "Instead of this repository")
        .flag("--all", options.all, "Those of every project")
        .paged(options.slice)
        .withJson()
        .withPrivate()
        .run(options, printNotes);
    Command add = notes.subcommand("add", "Save a note");
    options.fields.declare(add, Kind::Note, FieldOptions::For::Adding);
    add.required("text", options.words, "The note, or - to read it from standard input")
        .optional("-p,--project", options.project, R"(Default: this repository; "" for none)")
        .withPrivate("Keep it from Claude and from sync")
        .run(options, saveNote);
    Command edit = notes.subcommand("edit", "Change a note, or mark it open or done");
    options.fields.declare(edit, Kind::Note, FieldOptions::For::Editing);
    edit.required("id", options.id, "The note")
        .optional("--text", options.text, "The note, or - to read it from standard input")
        .withPrivate()
        .run(options, changeNote);
    notes.subcommand("remove", "Move a note to the trash")
        .required("id", options.id, "The note")
        .withPrivate()
        .run(options, trashNote);
}

} // namespace daybook::cli
