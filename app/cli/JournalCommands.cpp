#include "app/cli/JournalCommands.h"

#include "app/cli/FieldOptions.h"
#include "app/cli/RecordOutput.h"
#include "core/base/Text.h"
#include "core/journal/Journal.h"
#include "core/journal/Statistics.h"
#include "core/platform/Console.h"
#include "core/projects/Projects.h"
#include "core/time/TimeText.h"

#include <QDir>

namespace daybook::cli {
namespace {

constexpr qsizetype ShownTags = 15;

struct NewEntry
{
    Content content;
    std::optional<QString> description;
    std::optional<QString> project;
    std::optional<QString> date;
    FieldOptions fields;
};

struct EntryEdit
{
    qint64 id = 0;
    std::optional<QString> title;
    std::optional<QString> description;
    std::optional<QString> project;
    std::optional<QString> date;
    QStringList tags;
    FieldOptions fields;
};

Result<Instant> dateOption(const Context &context, const QString &text)
{
    if (const auto date = parseIsoTime(text, context.store.clock().zone()))
        return *date;
    return Error{ErrorCode::Invalid, tr("--date takes a local time such as 2024-01-15 or \"2024-01-15 14:30\".")};
}

Result<> saveNewEntry(const Context &context, const NewEntry &given)
{
    Context writer = context;
    writer.caller.seesPrivate = given.content.isPrivate; // A private entry may replace another.
    Patch patch;
    RETURN_IF_FAILED(given.fields.addTo(patch, writer));
    Content entry = patch.appliedTo(given.content);
    const Result<QString> body = textOrInput(given.description.value_or(QString()));
    RETURN_IF_FAILED(body);
    entry.body = *body;
    if (given.date) {
        const Result<Instant> date = dateOption(context, *given.date);
        RETURN_IF_FAILED(date);
        entry.createdAt = *date;
    }
    const Result<Workplace> place = Projects(context.store, context.caller).locate(QDir::currentPath());
    RETURN_IF_FAILED(place);
    entry.project = given.project.value_or(place->project);
    place->notePosition(entry);

    const Result<AddedEntry> added = Journal(context.store, context.caller).add(entry);
    RETURN_IF_FAILED(added);
    if (context.wantsJson)
        RETURN_IF_FAILED(printWhole(writer, added->record));
    else
        print((added->isRepeat ? tr("Already saved just now (ID: %1)") : tr("Entry saved (ID: %1)"))
                  .arg(added->record.number));
    if (added->similar)
        warn(tr("Entry %1 is very similar: %2")
                 .arg(QString::number(added->similar->number), oneLine(added->similar->title, 120)));
    // A script that watches standard error is not troubled with advice.
    for (const Record &other : console::isErrorOutputTerminal() ? added->sameSubject : QList<Record>()) {
        if (!added->similar || added->similar->id != other.id) {
            warn(tr("If it makes \"%1\" outdated: daybook edit %2 --replaces %3")
                     .arg(oneLine(other.title, 120), QString::number(added->record.number),
                          QString::number(other.number)));
        }
    }
    return {};
}

void declareAdd(Command command)
{
    auto &entry = command.state<NewEntry>();
    command.required("title", entry.content.title, "One line")
        .optional("description", entry.description, "The text, or - to read it from standard input")
        .optional("-p,--project", entry.project, R"(Default: this repository; "" for none)")
        .optional("-t,--tag", entry.content.tags, "A tag, or several with commas")
        .optional("--date", entry.date, "A local time, such as \"2024-01-15 14:30\" (default: now)");
    entry.fields.declare(command, Kind::Entry, FieldOptions::For::Adding);
    command.flag("--private", entry.content.isPrivate, "Keep it from Claude and from sync")
        .withJson()
        .run(entry, saveNewEntry);
}

Result<> changeEntry(const Context &context, const EntryEdit &given)
{
    Patch patch;
    patch.setIfGiven(&Content::title, given.title).setIfGiven(&Content::project, given.project);
    if (given.description) {
        const Result<QString> body = textOrInput(*given.description);
        RETURN_IF_FAILED(body);
        patch.set(&Content::body, *body);
    }
    if (given.date) {
        const Result<Instant> date = dateOption(context, *given.date);
        RETURN_IF_FAILED(date);
        patch.set(&Content::createdAt, *date);
    }
    if (!given.tags.isEmpty())
        patch.set(&Content::tags, given.tags);
    RETURN_IF_FAILED(given.fields.addTo(patch, context));
    if (!patch.fields) {
        return Error{ErrorCode::Invalid,
                     tr("There is nothing to change. Give --title, --description, --project, --tag, "
                        "--date, --replaces, --file, --status, --pin or --unpin.")};
    }
    const Result<Written> written = Records(context.store, context.caller).edit(Kind::Entry, given.id, patch);
    RETURN_IF_FAILED(written);
    printChange(tr("Edited entry %1.").arg(given.id), written->change);
    return {};
}

void declareEdit(Command command)
{
    auto &edit = command.state<EntryEdit>();
    command.required("id", edit.id, "The entry")
        .optional("--title", edit.title, "One line")
        .optional("--description", edit.description, "The text, or - to read it from standard input")
        .optional("-p,--project", edit.project, R"("" for none)")
        .optional("-t,--tag", edit.tags, R"(Its tags from now on; "" for none)")
        .optional("--date", edit.date, "A local time, such as \"2024-01-15 14:30\"");
    edit.fields.declare(command, Kind::Entry, FieldOptions::For::Editing);
    command.withPrivate().run(edit, changeEntry);
}

void declareShow(Command command)
{
    auto &id = command.state<qint64>();
    command.required("id", id, "The entry").withJson().withPrivate().run([&id](const Context &context) -> Result<> {
        const Result<Record> entry = Records(context.store, context.caller).get(Kind::Entry, id);
        RETURN_IF_FAILED(entry);
        return printWhole(context, *entry);
    });
}

void declareRemove(Command command)
{
    auto &id = command.state<qint64>();
    command.required("id", id, "The entry").withPrivate().run([&id](const Context &context) -> Result<> {
        const Result<Changed> removed = Records(context.store, context.caller).remove(Kind::Entry, id);
        RETURN_IF_FAILED(removed);
        printChange(tr("Entry %1 is in the trash.").arg(id), removed->change);
        return {};
    });
}

Json totalsJson(const Totals &totals)
{
    const auto time = [](const std::optional<Instant> &when) { return when ? Json(utcIsoTime(*when)) : Json(); };
    const auto list = [](const QList<NamedCount> &counts) {
        Json array = Json::array();
        for (const NamedCount &count : counts)
            array.push_back({{"name", count.name}, {"entries", count.count}});
        return array;
    };
    return {{"entries", totals.entries},
            {"memories", totals.memories},
            {"notes", totals.notes},
            {"first_entry", time(totals.firstEntry)},
            {"last_entry", time(totals.lastEntry)},
            {"projects", list(totals.projects)},
            {"tags", list(totals.tags)}};
}

void printCounts(const QString &heading, const QList<NamedCount> &counts)
{
    if (!counts.isEmpty())
        print(u'\n' + heading);
    for (const NamedCount &count : counts)
        print(QString::number(count.count).rightJustified(8) + u"  "_s + oneLine(count.name, 200));
}

Result<> printStats(const Context &context)
{
    const Result<Totals> totals = Statistics(context.store, context.caller).totals();
    RETURN_IF_FAILED(totals);
    if (context.wantsJson) {
        printJson(totalsJson(*totals));
        return {};
    }
    print(
        tr("Total Entries: %1\nMemories: %2\nNotes: %3").arg(totals->entries).arg(totals->memories).arg(totals->notes));
    if (totals->firstEntry && totals->lastEntry) {
        const Clock &clock = context.store.clock();
        print(tr("First Entry: %1\nLast Entry: %2")
                  .arg(localTime(*totals->firstEntry, clock), localTime(*totals->lastEntry, clock)));
    }
    printCounts(tr("Projects"), totals->projects);
    printCounts(tr("Top tags"), totals->tags.mid(0, ShownTags));
    return {};
}

} // namespace

void addJournalCommands(Command &root)
{
    declareAdd(root.subcommand("add", "Add a journal entry"));
    declareShow(root.subcommand("show", "Print a whole entry"));
    declareEdit(root.subcommand("edit", "Change an entry"));
    declareRemove(root.subcommand("remove", "Move an entry to the trash"));
    root.subcommand("stats", "Count entries, projects, tags, memories and notes")
        .withJson()
        .withPrivate()
        .run(printStats);
}

} // namespace daybook::cli
