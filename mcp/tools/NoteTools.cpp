#include "mcp/tools/NoteTools.h"

#include "core/base/Text.h"
#include "core/notes/Notes.h"
#include "core/time/TimeText.h"
#include "mcp/tools/EntryText.h"
#include "mcp/tools/ReplyText.h"

#include <QRegularExpression>

namespace daybook::mcp {
namespace {

constexpr qsizetype EchoedNote = 1'000;
constexpr qsizetype ListedNote = 10'000;

struct NoteArgs
{
    QString text;
    QString status;
    qint64 id = 0;
    bool all = false;
    bool times = false;
    qint64 offset = 0;
};

/// Later lines are indented, so that none passes for another note.
QString noteText(const Record &note, qsizetype length)
{
    static const QRegularExpression lineBreak(uR"((\R))"_s);
    const QString text = withHeadingsEscaped(note.body).replace(lineBreak, uR"(\1   )"_s);
    return text.size() <= length
               ? text
               : shortened(text, length) + tr(" [shortened; note_list with note_id %1 has it all]").arg(note.number);
}

Result<QString> addNote(const Session &session, const NoteArgs &args)
{
    const Result<QString> project = session.project();
    RETURN_IF_FAILED(project);
    const Result<Written> added = Records(session.store, session.caller())
                                      .add(Kind::Note, {.project = *project, .body = args.text, .status = args.status});
    RETURN_IF_FAILED(added);
    return withMaskingNote(
        tr("saved note %1: %2").arg(QString::number(added->record.number), noteText(added->record, EchoedNote)),
        *added);
}

Result<QString> readNote(const Session &session, const NoteArgs &args)
{
    const Result<Record> note = Records(session.store, session.caller()).get(Kind::Note, args.id);
    RETURN_IF_FAILED(note);
    session.noteShown(*note);
    const Result<Standing> standing = standingsFor(session).ofWhole(*note);
    RETURN_IF_FAILED(standing);
    return pagedText(QString::number(note->number) + u". "_s + noteText(*note, std::numeric_limits<qsizetype>::max())
                         + standingText(*note, *standing) + tiesText(*note, *standing),
                     args.offset);
}

Result<QString> listNotes(const Session &session, const NoteArgs &args)
{
    if (args.id != 0)
        return readNote(session, args);
    const Result<QString> project = args.all ? QString() : session.project();
    RETURN_IF_FAILED(project);
    const Result<Page<Record>> page =
        Notes(session.store, session.caller())
            .list(args.all ? std::nullopt : std::optional(*project), sliceFor(LimitRange.most, args.offset));
    RETURN_IF_FAILED(page);
    if (page->items.isEmpty())
        return page->total == 0 ? tr("no notes saved yet") : tr("no notes past offset %1").arg(args.offset);

    ReplyList list(args.offset, u"\n"_s);
    for (const Record &note : page->items) {
        const QString time =
            args.times ? tr(" (saved %1)").arg(localTime(note.createdAt, session.store.clock())) : QString();
        list.add(QString::number(note.number) + u". "_s + noteText(note, ListedNote) + standingText(note, {}) + time);
    }
    session.noteShown(page->items.first(list.count()));
    return list.text(args.offset + page->items.size() < page->total);
}

Result<QString> removeNote(const Session &session, const NoteArgs &args)
{
    const Result<Changed> removed = Records(session.store, session.caller()).remove(Kind::Note, args.id);
    RETURN_IF_FAILED(removed);
    if (removed->suggestion != 0)
        return suggestionNote(removed->suggestion);
    return tr("removed note %1").arg(args.id) + changeNote(removed->change);
}

} // namespace

std::vector<Tool> noteTools()
{
    return {
        tool<NoteArgs>("note_add", Effect::Adds, "Save one line for later, in the current project.")
            .required("text", &NoteArgs::text)
            .optional("status", &NoteArgs::status, "open for a to-do.")
            .run(addNote),
        tool<NoteArgs>("note_list", Effect::ReadOnly, "List this project's notes and those with none, oldest first.")
            .optional("all", &NoteArgs::all, "Those of every project.")
            .optional("times", &NoteArgs::times, "Add when each was saved.")
            .optional("note_id", &NoteArgs::id, "Only this one, whole.")
            .paged()
            .run(listNotes),
        tool<NoteArgs>("note_remove", Effect::Destroys, "Move a note to the trash.")
            .required("note_id", &NoteArgs::id, "Its number in note_list.")
            .run(removeNote),
    };
}

} // namespace daybook::mcp
