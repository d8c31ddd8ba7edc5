#include "app/cli/NoteCommands.h"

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
        const QString where = options.all && !note.project.isEmpty() ? u", "_s + note.project : QString();
        return u"%1. %2 (%3%4)"_s.arg(QString::number(note.number), indented(note.body).trimmed(),
                                      localTime(note.createdAt, context.store.clock()), where);
    };
    printPage(context, *page, options.slice, text, recordJson);
    return {};
}

Result<> saveNote(const Context &context, const NoteOptions &options)
{
    const Result<QString> text = textOrInput(options.words.join(u' '));
    RETURN_IF_FAILED(text);
    const Result<QString> project = context.projectOrCurrent(options.project);
    RETURN_IF_FAILED(project);
    const Result<Written> added =
        Records(context.store, context.caller)
            .add(Kind::Note, {.project = *project, .body = *text, .isPrivate = context.caller.seesPrivate});
    RETURN_IF_FAILED(added);
    print(tr("saved note %1").arg(added->record.number));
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
    Command notes = root.subcommand("notes", "List this project's notes, or add or remove one");
    auto &options = notes.state<NoteOptions>();
    notes.optional("-p,--project", options.project, "Instead of this repository")
        .flag("--all", options.all, "Those of every project")
        .paged(options.slice)
        .withJson()
        .withPrivate()
        .run(options, printNotes);
    notes.subcommand("add", "Save a note")
        .required("text", options.words, "The note, or - to read it from standard input")
        .optional("-p,--project", options.project, R"(Default: this repository; "" for none)")
        .withPrivate("Keep it from Claude and from sync")
        .run(options, saveNote);
    notes.subcommand("remove", "Move a note to the trash")
        .required("id", options.id, "The note")
        .withPrivate()
        .run(options, trashNote);
}

} // namespace daybook::cli
