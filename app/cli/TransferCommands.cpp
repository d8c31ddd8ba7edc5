#include "app/cli/TransferCommands.h"

#include "app/cli/ImportCommand.h"
#include "app/cli/LongWork.h"
#include "app/cli/Terminal.h"
#include "core/platform/Paths.h"
#include "core/records/Records.h"
#include "core/time/TimeExpression.h"
#include "core/transfer/Export.h"

namespace daybook::cli {
namespace {

struct ExportChoices
{
    QString path;
    bool isForced = false;
    std::optional<QString> project;
    std::optional<QString> period;
    QStringList entries;
};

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
    addImportCommand(root);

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
