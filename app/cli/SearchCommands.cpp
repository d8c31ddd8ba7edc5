#include "app/cli/SearchCommands.h"

#include "app/cli/RecordOutput.h"
#include "core/base/Text.h"
#include "core/records/TreeShape.h"
#include "core/search/Search.h"

#include <QDir>

namespace daybook::cli {
namespace {

constexpr qsizetype PreviewCharacters = 400;

struct SearchOptions
{
    QStringList words;
    std::optional<QString> project;
    Slice slice;

    EntryFilter filter() const { return {.query = words.join(u' '), .project = project}; }
};

QString withPreview(const QString &heading, const QString &text)
{
    return text.trimmed().isEmpty() ? heading + u'\n' : heading + u'\n' + indented(text.trimmed()) + u'\n';
}

Search searchHere(const Context &context)
{
    return Search(context.store, context.caller)
        .following(fileNamesAt(QDir::currentPath(), context.store.options().stateFolder));
}

Result<QHash<RecordId, Standing>> standingsById(const Context &context, const QList<Record> &records)
{
    const Result<QList<Standing>> all = standingsFor(context).of(records, Standings::Depth::Listed);
    RETURN_IF_FAILED(all);
    QHash<RecordId, Standing> byId;
    for (qsizetype index = 0; index < records.size(); ++index)
        byId.insert(records[index].id, all->at(index));
    return byId;
}

Result<> printEntries(const Context &context, const SearchOptions &options)
{
    const Result<EntryPage> page = searchHere(context).entries(options.filter(), options.slice);
    RETURN_IF_FAILED(page);
    if (!options.words.isEmpty())
        warn(tr("Read as: %1").arg(page->reading));
    if (page->isPartial)
        warn(tr("No entry has all the keywords. These are partial matches, best first."));
    if (page->entries.isEmpty())
        warn((tr("No entries found.") + u' ' + page->advice).trimmed());
    else if (!page->advice.isEmpty())
        warn(page->advice);
    if (!page->otherKinds.isEmpty())
        warn(page->otherKindsText() + u' ' + tr("`daybook recall` searches those too."));
    const auto standings = standingsById(context, page->entries);
    RETURN_IF_FAILED(standings);
    const auto text = [&](const Record &entry) {
        return withPreview(recordHeading(entry, standings->value(entry.id), context.store.clock()),
                           shortened(entry.body, PreviewCharacters));
    };
    const auto json = [&](const Record &entry) {
        Json object = recordJson(entry, standings->value(entry.id));
        if (page->isPartial)
            object["partial_match"] = true;
        return object;
    };
    printList(context, page->entries, text, json);
    if (page->hasMore)
        mentionMore(options.slice);
    return {};
}

Result<> printHits(const Context &context, const SearchOptions &options)
{
    const Result<QString> here = context.projectOrCurrent(std::nullopt);
    RETURN_IF_FAILED(here);
    const Result<RecallPage> page = searchHere(context).recall({options.filter(), *here}, options.slice);
    RETURN_IF_FAILED(page);
    if (page->hits.isEmpty())
        warn(tr("Nothing found."));
    const auto standings = standingsById(context, recordsOf(page->hits));
    RETURN_IF_FAILED(standings);
    const auto text = [&](const Hit &hit) {
        if (hit.record.kind == Kind::Memory)
            return withPreview(tr("[memory] %1").arg(tree::describe(hit.position)), hit.passage);
        return withPreview(recordHeading(hit.record, standings->value(hit.record.id), context.store.clock()),
                           hit.passage == hit.record.label() ? QString() : hit.passage);
    };
    const auto json = [&](const Hit &hit) {
        Json object = recordJson(hit.record, standings->value(hit.record.id));
        object["passage"] = hit.passage;
        if (hit.record.kind == Kind::Memory)
            object["position"] = hit.position;
        return object;
    };
    printList(context, page->hits, text, json);
    if (page->hasMore)
        mentionMore(options.slice);
    return {};
}

void declareSearch(Command command, const char *queryHelp, qint64 limit,
                   Result<> (*action)(const Context &, const SearchOptions &))
{
    auto &options = command.state<SearchOptions>();
    options.slice.limit = limit;
    if (queryHelp)
        command.required("query", options.words, queryHelp).takingDashedWords();
    command.optional("-p,--project", options.project, "Only this project")
        .paged(options.slice)
        .withJson()
        .withPrivate()
        .run(options, action);
}

} // namespace

void addSearchCommands(Command &root)
{
    declareSearch(root.subcommand("search", "Find entries that match all of a query, newest first"),
                  R"(Such as 'login #bugfix "exact phrase" -flaky last month')", 20, printEntries);
    declareSearch(root.subcommand("recall", "Ask a question; get the best entries, memories and notes"),
                  "In plain words", 10, printHits);
    declareSearch(root.subcommand("recent", "List the newest entries"), nullptr, 10, printEntries);
}

} // namespace daybook::cli
