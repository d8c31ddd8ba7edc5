#include "mcp/tools/TransferTools.h"

#include "core/base/Text.h"
#include "core/projects/Repository.h"
#include "core/time/TimeExpression.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"

#include <QFileInfo>

namespace daybook::mcp {
namespace {

struct ImportArgs
{
    QString path;
    bool isDryRun = false;
    std::optional<bool> isDayFirst;
};

struct ExportArgs
{
    QString path;
    QString project;
    QString period;
};

Result<QString> importFile(const Session &session, const ImportArgs &args)
{
    constexpr qsizetype MostListed = 50;
    if (args.path.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, u"file_path is empty. Give the file or folder to import."_s};
    QString advice;
    ImportOptions options{.isPreview = args.isDryRun, .onUnclearDate = [&advice](const QString &) {
                              advice = u" Ask the user, and call again with day_first true or false."_s;
                          }};
    if (args.isDayFirst)
        options.dateOrder = *args.isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    const Result<ImportSummary> summary =
        importPath(session.store, session.caller(), session.absolutePath(args.path), options);
    if (!summary)
        return Error{summary.error().code, summary.error().message + advice};

    // Scripts written for claude-journal-mcp look for these very words, whatever the number.
    QStringList lines{
        (args.isDryRun ? u"Would import %1 new entries from %2"_s : u"✅ Imported %1 new entries from %2"_s)
            .arg(QString::number(summary->added.entries), oneLine(args.path, 1000))};
    if (const Tally others{0, summary->added.memories, summary->added.notes}; others.total() > 0)
        lines << u"Also %1."_s.arg(others.text(Tally::Wording::New));
    for (const ImportedProject &project : summary->projects.first(std::min(summary->projects.size(), MostListed)))
        lines << u"- "_s + project.text();
    lines += summary->details(MostListed);
    if (!summary->projects.isEmpty() && summary->changesAnything())
        lines << u"Only the user can import this: in the Daybook window, or with `daybook import` and this path."_s;
    if (summary->change != 0)
        lines << u"Change ID: %1 (for undo)"_s.arg(summary->change);
    if (!summary->backup.isEmpty())
        lines << u"The store as it was before is in %1"_s.arg(summary->backup);
    return lines.join(u'\n');
}

/// Two exports in one second must not clash over a name that nobody chose.
QString freeDefaultPath(const Session &session)
{
    // In a working tree, every project's entries would be one `git add` away from being published.
    const QString folder = Repository::containing(session.folder) ? u"~/"_s : QString();
    const QString stem =
        session.absolutePath(folder + defaultExportName(ExportFormat::MarkdownFolder, session.store.clock()));
    QString path = stem + u".db"_s;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + u"_%1.db"_s.arg(number);
    return path;
}

Result<QString> exportFile(const Session &session, const ExportArgs &args)
{
    const bool isDefault = args.path.trimmed().isEmpty();
    const QString path = isDefault ? freeDefaultPath(session) : session.absolutePath(args.path);
    const Result<ExportFormat> format = exportFormatOf(isDefault ? path : args.path);
    RETURN_IF_FAILED(format);
    ExportOptions options{.scope = {.project = projectFilter(args.project)}};
    if (!args.period.trimmed().isEmpty()) {
        const Result<TimeRange> range = parseTimeExpression(args.period, session.store.clock());
        RETURN_IF_FAILED(range);
        options.scope.range = *range;
    }
    const Result<ExportSummary> summary = exportTo(session.store, session.caller(), path, *format, options);
    RETURN_IF_FAILED(summary);
    return u"✅ Exported journal to %1\nIt holds %2."_s.arg(summary->path, summary->exported.text());
}

} // namespace

std::vector<Tool> transferTools()
{
    return {
        tool<ImportArgs>(
            "journal_import", Effect::Adds,
            "Merge in a Daybook export, CSV, Markdown folder or another memory tool's file. Adds nothing twice.")
            .required("file_path", &ImportArgs::path, "File or folder.")
            .optional("dry_run", &ImportArgs::isDryRun, "Only preview.")
            .optional("day_first", &ImportArgs::isDayFirst, "Whether 03/04 is 3 April, if asked.")
            .run(importFile),
        tool<ExportArgs>("journal_export", Effect::Adds, "Export to a new file. Never overwrites.")
            .optional("file_path", &ExportArgs::path,
                      "Ends in .db (default), .json, .md, .csv, or / for a Markdown folder.")
            .optional("project", &ExportArgs::project, "Only this project.")
            .optional("time_expression", &ExportArgs::period, "Only entries of this period; as .md, a report.")
            .run(exportFile),
    };
}

} // namespace daybook::mcp
