#include "app/cli/ImportCommand.h"

#include "app/cli/LongWork.h"
#include "app/cli/Terminal.h"
#include "app/cli/TransferCommands.h"
#include "core/backup/Origin.h"
#include "core/platform/Paths.h"
#include "core/transfer/Discovery.h"
#include "core/transfer/past/Past.h"

#include <QDir>

namespace daybook::cli {
namespace {

struct ImportChoices
{
    std::optional<QString> path;
    bool isGit = false;
    bool isAllPast = false;
    std::optional<QString> following;
    bool isDryRun = false;
    bool isConfirmed = false;
    bool isDayFirst = false;
    bool isMonthFirst = false;
    std::optional<QString> encoding;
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
    Json projects = Json::array();
    for (const ImportedProject &project : summary.projects) {
        projects.push_back({{"project", textOrNull(project.name)},
                            {"added", project.added},
                            {"changed", project.changed},
                            {"capture_off", project.isCaptureOff},
                            {"synced", project.isSynced}});
    }
    return {{"format", summary.format},
            {"encoding", textOrNull(summary.encoding)},
            {"dry_run", summary.isPreview},
            {"added", tallyJson(summary.added)},
            {"changed", summary.changed},
            {"examples", examples},
            {"projects", projects},
            {"known", summary.known},
            {"skipped_count", summary.skippedCount},
            {"skipped", skipped},
            {"remarks", summary.remarks},
            {"change_id", summary.change == 0 ? Json() : Json(summary.change)},
            {"backup", textOrNull(summary.backup)}};
}

void printImport(const ImportSummary &summary, const QString &path)
{
    print(tr("%1 from %2 (%3).").arg(summary.headline(), path, summary.format));
    for (const ImportedProject &project : summary.projects)
        print(u"- "_s + project.text());
    if (!summary.examples.isEmpty())
        print(tr("For example:"));
    for (const ImportExample &example : summary.examples)
        print(u"- %1: %2"_s.arg(example.caption(), example.title));
    for (const QString &line : summary.details())
        print(line);
    if (summary.change != 0)
        print(tr("To take it back: daybook undo %1").arg(summary.change));
    if (!summary.backup.isEmpty())
        print(tr("The store as it was before is in %1").arg(summary.backup));
}

/// What findImportSources() finds, and the history of the current repository.
QList<FoundSource> sourcesFromHere(const Context &context)
{
    return findImportSources(context.store, QDir::currentPath());
}

void listImportSources(const Context &context)
{
    const QList<FoundSource> found = sourcesFromHere(context);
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
        print(source.tool.leftJustified(27) + source.path + (state.isEmpty() ? state : u"  (%1)"_s.arg(state)));
    }
    if (found.isEmpty())
        print(tr("No other tool's files are in their usual places. Name one: daybook import PATH"));
    else if (std::ranges::any_of(found, &FoundSource::mayHaveNews))
        print(tr("\nTo bring one in: daybook import PATH"));
    if (std::ranges::any_of(found, [](const FoundSource &source) { return source.isPast && source.mayHaveNews(); }))
        print(tr("For all conversations and git history: daybook import --past"));
}

Result<ImportSummary> importOne(const Context &context, const ImportChoices &choices, const QString &path,
                                bool isPreview)
{
    QString advice;
    ImportOptions options{.isPreview = isPreview, .onUnclearDate = [&advice](const QString &) {
                              advice = tr(" Say which with --day-first or --month-first.");
                          }};
    options.encoding = choices.encoding;
    if (choices.isDayFirst || choices.isMonthFirst)
        options.dateOrder = choices.isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;

    const LongWork work(isPreview ? tr("Reading") : tr("Importing"));
    options.task = work.task();
    Result<ImportSummary> summary =
        (choices.isGit ? past::importGit : importPath)(context.store, context.caller, paths::expand(path), options);
    if (!summary)
        return Error{summary.error().code, summary.error().message + advice};
    return summary;
}

/// One that fails does not hold up the others. Returns whether any changes anything.
Result<bool> importEach(const Context &context, const ImportChoices &choices, const QStringList &paths, bool isPreview)
{
    bool changesAnything = false;
    Json all = Json::array();
    QStringList failures;
    for (const QString &path : paths) {
        const Result<ImportSummary> summary = importOne(context, choices, path, isPreview);
        if (!summary && (paths.size() == 1 || summary.error().code == ErrorCode::Cancelled))
            return summary.error();
        if (!summary) {
            failures << summary.error().message;
            continue;
        }
        changesAnything |= summary->changesAnything();
        all.push_back(importJson(*summary));
        if (context.wantsJson)
            continue;
        if (all.size() > 1)
            print({});
        printImport(*summary, path);
    }
    if (context.wantsJson)
        printJson(choices.isAllPast ? all : all.front());
    if (!isPreview && !failures.isEmpty())
        return Error{ErrorCode::Unavailable, failures.join(u'\n')};
    for (const QString &failure : std::as_const(failures))
        warn(failure);
    return changesAnything;
}

/// A person at a terminal sees the preview first.
Result<> importPast(const Context &context, const ImportChoices &choices, const QStringList &paths)
{
    const bool asks = isInteractive() && !choices.isConfirmed && !choices.isDryRun && !context.wantsJson;
    if (asks) {
        const Result<bool> hasNews = importEach(context, choices, paths, true);
        RETURN_IF_FAILED(hasNews);
        if (!*hasNews)
            return {};
        print({});
        if (!confirm(tr("Claude can read whatever you import. Go on?")))
            return Error{ErrorCode::Cancelled, tr("Nothing was changed.")};
    }
    const Result<bool> hasChanged = importEach(context, choices, paths, choices.isDryRun);
    RETURN_IF_FAILED(hasChanged);
    if (*hasChanged && !choices.isDryRun && !context.wantsJson)
        print(tr("\nTo ask about it: daybook recall \"why did we …\""));
    return {};
}

Result<> switchFollowing(const Context &context, const QString &value)
{
    if (!value.isEmpty() && value != u"on" && value != u"off")
        return Error{ErrorCode::Invalid, tr("--follow takes on or off, not \"%1\".").arg(value)};
    if (!value.isEmpty())
        RETURN_IF_FAILED(past::setFollowing(value == u"on"));
    if (context.wantsJson)
        printJson({{"follow", past::isFollowing()}});
    else if (past::isFollowing())
        print(tr("New conversations are imported by themselves, whenever one of Claude Code's starts or ends."));
    else
        print(tr("Conversations are imported only when you ask."));
    return {};
}

Result<> runImport(const Context &context, const ImportChoices &choices)
{
    const bool hasPath = choices.path || choices.isGit;
    if (int(hasPath) + int(choices.isAllPast) + int(choices.following.has_value()) > 1
        || (choices.following && choices.isDryRun))
        return Error{ErrorCode::Invalid, tr("--past takes no path and no --git, and --follow goes by itself.")};
    if (choices.following)
        return switchFollowing(context, *choices.following);
    if (choices.path && choices.path->isEmpty())
        return Error{ErrorCode::Invalid, tr("The path is empty.")};
    if (choices.isDayFirst && choices.isMonthFirst)
        return Error{ErrorCode::Invalid, tr("Give either --day-first or --month-first.")};

    if (choices.isAllPast) {
        QStringList paths;
        for (const FoundSource &source : sourcesFromHere(context)) {
            if (source.isPast)
                paths << source.path;
        }
        if (paths.isEmpty())
            return Error{ErrorCode::NotFound,
                         tr("No conversations are in their usual places, and this folder is in no repository.")};
        return importPast(context, choices, paths);
    }
    if (!hasPath) {
        listImportSources(context);
        return {};
    }
    const QString path = choices.path.value_or(QDir::currentPath());
    if (choices.isGit || (isInteractive() && past::isPast(paths::expand(path))))
        return importPast(context, choices, {path});
    RETURN_IF_FAILED(importEach(context, choices, {path}, choices.isDryRun));
    return {};
}

} // namespace

void addImportCommand(Command &root)
{
    auto &in = root.state<ImportChoices>();
    root.subcommand("import",
                    "Bring in past conversations, git history, an export, a spreadsheet or another tool's files")
        .optional("path", in.path, "The file or folder. Without one, lists what is in other tools' usual places")
        .flag("--past", in.isAllPast, "All conversations on this machine, and the history of their repositories")
        .flag("--git", in.isGit, "The history of the repository at the path, by default the current one")
        .optionalValue("--follow", in.following, "on or off: import new conversations from now on without being asked")
        .flag("--dry-run", in.isDryRun, "Only say what would be added, changed and skipped")
        .flag("-y,--yes", in.isConfirmed, "Import conversations and git history without asking, even on a terminal")
        .flag("--day-first", in.isDayFirst, "Read 03/04/2025 as 3 April, where the file does not settle it")
        .flag("--month-first", in.isMonthFirst, "Read it as 4 March")
        .optional("--encoding", in.encoding, "Read text as this, such as windows-1252 or Shift_JIS, and do not guess")
        .withPrivate()
        .withJson()
        .run(in, runImport);
}

void offerPast(const Context &context)
{
    QStringList names;
    for (const FoundSource &source : sourcesFromHere(context)) {
        if (source.isPast && source.state == imported::State::Never && !names.contains(source.tool))
            names << source.tool;
    }
    if (!names.isEmpty()) {
        print(tr("\nDaybook can start from what is on this computer: %1.\nTo see a preview and bring that in: daybook "
                 "import --past")
                  .arg(names.join(u", "_s)));
    }
}

} // namespace daybook::cli
