#include "app/cli/TransferCommands.h"

#include "app/cli/LongWork.h"
#include "app/cli/Terminal.h"
#include "core/backup/Origin.h"
#include "core/platform/Paths.h"
#include "core/records/Records.h"
#include "core/time/TimeExpression.h"
#include "core/transfer/Discovery.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"

#include <QFile>

namespace daybook::cli {
namespace {

struct ImportChoices
{
    std::optional<QString> path;
    bool isDryRun = false;
    bool isDayFirst = false;
    bool isMonthFirst = false;
    std::optional<QString> encoding;
};

struct ExportChoices
{
    QString path;
    bool isForced = false;
    std::optional<QString> project;
    std::optional<QString> period;
    QStringList entries;
};

Json importJson(const ImportSummary &summary)
{
    Json skipped = Json::array();
    for (const SkippedRecord &record : summary.skipped)
        skipped.push_back({{"where", record.where}, {"reason", record.reason}});
    Json examples = Json::array();
    for (const ImportExample &example : summary.examples) {
        examples.push_back({{"kind", kindName(example.kind)},
                            {"title", example.title},
                            {"new", example.fate == ImportExample::Fate::Added}});
    }
    return {{"format", summary.format},
            {"encoding", summary.encoding.isEmpty() ? Json() : Json(summary.encoding)},
            {"dry_run", summary.isPreview},
            {"added", tallyJson(summary.added)},
            {"changed", summary.changed},
            {"examples", examples},
            {"known", summary.known},
            {"skipped_count", summary.skippedCount},
            {"skipped", skipped},
            {"remarks", summary.remarks},
            {"change_id", summary.change == 0 ? Json() : Json(summary.change)},
            {"backup", summary.backup.isEmpty() ? Json() : Json(summary.backup)}};
}

void listImportSources(const Context &context)
{
    const QList<FoundSource> found = findImportSources(context.store);
    if (context.wantsJson) {
        Json list = Json::array();
        for (const FoundSource &source : found)
            list.push_back({{"tool", source.tool},
                            {"path", source.path},
                            {"imported", source.state != imported::State::Never},
                            {"changed_since", source.state == imported::State::Outdated}});
        printJson(list);
        return;
    }
    if (QFile::exists(context.store.path()) && originOf(context.store).value_or(Origin()).beforeAdoption)
        print(tr("claude-journal-mcp's journal needs no import: it is the store, %1.\n").arg(context.store.path()));
    for (const FoundSource &source : found) {
        const QString state = source.stateText();
        print(source.tool.leftJustified(21) + source.path + (state.isEmpty() ? state : u"  (%1)"_s.arg(state)));
    }
    if (found.isEmpty())
        print(tr("No other tool's files are in their usual places. Name one: daybook import PATH"));
    else if (std::ranges::any_of(found, &FoundSource::mayHaveNews))
        print(tr("\nTo bring one in: daybook import PATH"));
}

Result<> runImport(const Context &context, const ImportChoices &choices)
{
    if (!choices.path) {
        listImportSources(context);
        return {};
    }
    if (choices.path->isEmpty())
        return Error{ErrorCode::Invalid, tr("The path is empty.")};
    if (choices.isDayFirst && choices.isMonthFirst)
        return Error{ErrorCode::Invalid, tr("Give either --day-first or --month-first.")};
    QString advice;
    ImportOptions options{.isPreview = choices.isDryRun, .onUnclearDate = [&advice](const QString &) {
                              advice = tr(" Say which with --day-first or --month-first.");
                          }};
    options.encoding = choices.encoding;
    if (choices.isDayFirst || choices.isMonthFirst)
        options.dateOrder = choices.isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;

    const LongWork work(tr("Importing"));
    options.task = work.task();
    const Result<ImportSummary> summary =
        importPath(context.store, context.caller, paths::expand(*choices.path), options);
    if (!summary)
        return Error{summary.error().code, summary.error().message + advice};
    if (context.wantsJson) {
        printJson(importJson(*summary));
        return {};
    }
    print(tr("%1 from %2 (%3).").arg(summary->headline(), *choices.path, summary->format));
    if (!summary->examples.isEmpty())
        print(tr("For example:"));
    for (const ImportExample &example : summary->examples)
        print(u"- %1: %2"_s.arg(example.caption(), example.title));
    for (const QString &line : summary->details())
        print(line);
    if (summary->change != 0)
        print(tr("To take it back: daybook undo %1").arg(summary->change));
    if (!summary->backup.isEmpty())
        print(tr("The store as it was before is in %1").arg(summary->backup));
    return {};
}

Result<ExportScope> chosenScope(const Context &context, const ExportChoices &choices)
{
    ExportScope scope{.project = choices.project};
    if (choices.period) {
        const Result<TimeRange> range = parseTimeExpression(*choices.period, context.store.clock());
        RETURN_IF_FAILED(range);
        scope.range = *range;
    }
    if (choices.entries.isEmpty())
        return scope;
    scope.records.emplace();
    for (const QString &id : choices.entries.join(u',').split(u',', Qt::SkipEmptyParts)) {
        if (id.toLongLong() <= 0)
            return Error{ErrorCode::Invalid, tr("\"%1\" is not an entry's id.").arg(id)};
        const Result<Record> entry = Records(context.store, context.caller).get(Kind::Entry, id.toLongLong());
        RETURN_IF_FAILED(entry);
        scope.records->append(entry->id);
    }
    return scope;
}

Result<> runExport(const Context &context, const ExportChoices &choices)
{
    if (choices.path.isEmpty())
        return Error{ErrorCode::Invalid, tr("The path is empty.")};
    const Result<ExportFormat> format = exportFormatOf(choices.path);
    RETURN_IF_FAILED(format);
    const Result<ExportScope> scope = chosenScope(context, choices);
    RETURN_IF_FAILED(scope);
    const LongWork work(tr("Exporting"));
    const Result<ExportSummary> summary = exportTo(context.store, context.caller, paths::expand(choices.path), *format,
                                                   {.scope = *scope,
                                                    .mayReplace = choices.isForced,
                                                    .task = work.task(),
                                                    .replacingAdvice = tr("To replace it, add --force.")});
    RETURN_IF_FAILED(summary);
    if (context.wantsJson) {
        printJson({{"path", summary->path}, {"exported", tallyJson(summary->exported)}});
        return {};
    }
    print(tr("Exported %1 to %2").arg(summary->exported.text(), summary->path));
    if (!context.caller.seesPrivate) {
        // Said whether or not there are any, so that it gives none away.
        print(tr("Private records are exported only with --private."));
    } else if (const qint64 count = countPrivateInExport(context.store, *format, *scope).value_or(0); count > 0) {
        print(privateExportWarning(count));
    }
    return {};
}

} // namespace

Json tallyJson(const Tally &tally)
{
    return {{"entries", tally.entries}, {"memories", tally.memories}, {"notes", tally.notes}};
}

void addTransferCommands(Command &root)
{
    auto &in = root.state<ImportChoices>();
    root.subcommand("import", "Bring in an export, a spreadsheet, a Markdown folder or another tool's file")
        .optional("path", in.path, "The file or folder. Without one, lists what is in other tools' usual places")
        .flag("--dry-run", in.isDryRun, "Only say what would be added, changed and skipped")
        .flag("--day-first", in.isDayFirst, "Read 03/04/2025 as 3 April, where the file does not settle it")
        .flag("--month-first", in.isMonthFirst, "Read it as 4 March")
        .optional("--encoding", in.encoding, "Read text as this, such as windows-1252 or Shift_JIS, and do not guess")
        .withPrivate()
        .withJson()
        .run(in, runImport);

    auto &out = root.state<ExportChoices>();
    root.subcommand("export", "Write everything, a project, a period or some entries to a file or folder")
        .required("path", out.path, "Ends in .db, .json, .md or .csv, or has no extension for a Markdown folder")
        .flag("--force", out.isForced, "Replace the file if it exists")
        .optional("-p,--project", out.project, "Only this project")
        .optional("--when", out.period, "Only the entries of a period, such as \"last week\". As .md it is a report")
        .optional("--entries", out.entries, "Only the entries with these ids, such as 3,17")
        .withPrivate()
        .withJson()
        .run(out, runExport);
}

} // namespace daybook::cli
