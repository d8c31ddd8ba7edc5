#include "core/transfer/Export.h"

#include "core/base/Text.h"
#include "core/platform/FileSystem.h"
#include "core/platform/Paths.h"
#include "core/search/Search.h"
#include "core/transfer/StoreFiles.h"
#include "core/transfer/writers/Writers.h"

#include <QDir>
#include <QScopeGuard>

namespace daybook {
namespace {

Result<> checkExportTarget(const QFileInfo &target, const QString &storePath, ExportFormat format,
                           const ExportOptions &options)
{
    const auto refusal = [&](const QString &sentence) {
        return Error{ErrorCode::Conflict, sentence.arg(target.filePath())};
    };
    if (transfer::isPartOfStore(target.filePath(), storePath))
        return refusal(tr("%1 is the store itself, and is never replaced. Choose another name."));
    if (target.isDir()) {
        const bool isEmpty =
            QDir(target.filePath()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
        if (format == ExportFormat::MarkdownFolder && isEmpty && !target.isSymLink())
            return {};
        return refusal(tr("%1 is a folder that already exists, and is never replaced. Choose a new name."));
    }
    if (QFileInfo(target.filePath() + u"-wal"_s).size() > 0 || QFileInfo(target.filePath() + u"-journal"_s).size() > 0)
        return refusal(tr("%1 is a database that is in use. Choose another name."));
    const bool isReplaceable = format != ExportFormat::MarkdownFolder;
    if ((target.exists() || target.isSymLink()) && !(isReplaceable && options.mayReplace)) {
        Error error = refusal(tr("%1 already exists, and was left as it is. Choose another name."));
        if (isReplaceable && !options.replacingAdvice.isEmpty())
            error.message += u' ' + options.replacingAdvice;
        return error;
    }
    return {};
}

Result<> checkExportedProject(Store &store, const Caller &caller, const QString &project)
{
    const Result<Tally> held = countExport(store, caller, ExportFormat::Database, {.project = project});
    RETURN_IF_FAILED(held);
    if (held->total() > 0)
        return {};
    const Result<EntryPage> page = Search(store, caller).entries({.project = project}, {.limit = 1});
    RETURN_IF_FAILED(page);
    const QString cause =
        page->advice.isEmpty() ? tr("There is no project \"%1\".").arg(oneLine(project, 80)) : page->advice;
    return Error{ErrorCode::NotFound, tr("Nothing was exported. %1").arg(cause)};
}

Tally tallyFor(ExportFormat format, const Tally &selected)
{
    return format == ExportFormat::Csv ? Tally{.entries = selected.entries} : selected;
}

Result<Tally> writeExport(Store &store, const Caller &caller, const QString &path, ExportFormat format,
                          const ExportOptions &options)
{
    using namespace transfer;
    if (format == ExportFormat::Database) {
        // A read takes in what other programs have written to claude-journal-mcp's table.
        const Result<QString> location = store.read([](Connection &sql) { return Result<QString>(sql.location()); });
        RETURN_IF_FAILED(location);
        return guarded([&] { return Result<Tally>(writeDatabase(*location, caller, options, path)); });
    }
    return store.read([&](Connection &sql) -> Result<Tally> {
        Selection selection(sql, caller, options);
        if (format == ExportFormat::Csv)
            writeCsv(selection, path);
        else if (format == ExportFormat::Json)
            writeJson(selection, store.clock(), path);
        else if (format == ExportFormat::Markdown)
            writeMarkdown(selection, store.clock(), path);
        else
            writeMarkdownFolder(selection, store.clock(), path);
        return tallyFor(format, selection.tally());
    });
}

Result<> moveIntoPlace(const QString &partial, const QString &target, bool mayReplace)
{
    RETURN_IF_FAILED(files::flushToDisk(partial));
    // The system replaces a folder only if it is empty.
    return mayReplace || QFileInfo(partial).isDir() ? files::replace(partial, target) : files::move(partial, target);
}

} // namespace

Result<ExportFormat> exportFormatOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix.isEmpty())
        return ExportFormat::MarkdownFolder;
    for (const ExportFormat format :
         {ExportFormat::Database, ExportFormat::Json, ExportFormat::Markdown, ExportFormat::Csv}) {
        if (extensionOf(format) == u'.' + suffix)
            return format;
    }
    return Error{ErrorCode::Invalid, tr("Daybook does not export .%1 files. End the name in .db, .json, .md or .csv, "
                                        "or in / for a folder of Markdown files.")
                                         .arg(suffix)};
}

QString extensionOf(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Database:
        return u".db"_s;
    case ExportFormat::Json:
        return u".json"_s;
    case ExportFormat::Markdown:
        return u".md"_s;
    case ExportFormat::Csv:
        return u".csv"_s;
    case ExportFormat::MarkdownFolder:
        break;
    }
    return {};
}

QString defaultExportName(ExportFormat format, const Clock &clock)
{
    return u"journal_export_"_s + clock.local(clock.now()).toString(u"yyyyMMdd_HHmmss"_s) + extensionOf(format);
}

Result<Tally> countExport(Store &store, const Caller &caller, ExportFormat format, const ExportScope &scope)
{
    const ExportOptions options{.scope = scope};
    return store.read([&](Connection &sql) {
        return Result<Tally>(tallyFor(format, transfer::Selection(sql, caller, options).tally()));
    });
}

Result<qint64> countPrivateInExport(Store &store, ExportFormat format, const ExportScope &scope)
{
    const ExportOptions options{.scope = scope};
    return store.read([&](Connection &sql) -> Result<qint64> {
        return tallyFor(format, transfer::Selection(sql, Caller::window(), options).privateTally()).total();
    });
}

QString privateExportWarning(qint64 count)
{
    return tr("That includes %1, which anyone who gets the export can read.")
        .arg(counted(count, tr("%1 private record"), tr("%1 private records")));
}

Result<ExportSummary> exportTo(Store &store, const Caller &caller, const QString &path, ExportFormat format,
                               const ExportOptions &options)
{
    RETURN_IF_FAILED(store.open());
    const QFileInfo target(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    RETURN_IF_FAILED(checkExportTarget(target, store.path(), format, options));
    if (const QString project = options.scope.project.value_or(QString()); !project.isEmpty())
        RETURN_IF_FAILED(checkExportedProject(store, caller, project));
    if (!target.dir().exists())
        RETURN_IF_FAILED(paths::makePrivateFolder(target.path()));

    const bool isFolder = format == ExportFormat::MarkdownFolder;
    const QString partial =
        target.dir().filePath(u".daybook-%1.partial"_s.arg(QUuid::createUuid().toString(QUuid::Id128).left(8)));
    if (!(isFolder ? paths::makePrivateFolder(partial) : files::createPrivate(partial))) {
        return Error{
            ErrorCode::Unavailable,
            tr("Nothing can be written in %1. Check that it is neither read-only nor full.").arg(target.path())};
    }
    const auto cleanUp = qScopeGuard([&] { isFolder ? QDir(partial).removeRecursively() : QFile::remove(partial); });

    const Result<Tally> tally = writeExport(store, caller, partial, format, options);
    if (!tally)
        return Error{tally.error().code, QString(tally.error().message).replace(partial, target.filePath()),
                     tally.error().file};
    RETURN_IF_FAILED(moveIntoPlace(partial, target.filePath(), options.mayReplace));
    return ExportSummary{target.filePath(), *tally};
}

} // namespace daybook
