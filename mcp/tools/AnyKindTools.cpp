#include "mcp/tools/AnyKindTools.h"

#include "core/base/Text.h"
#include "core/history/History.h"
#include "core/memory/MemoryTree.h"
#include "core/records/TreeShape.h"
#include "core/search/Search.h"
#include "core/standing/FileStates.h"
#include "mcp/tools/EntryText.h"
#include "mcp/tools/ReplyText.h"

namespace daybook::mcp {
namespace {

struct RecallArgs
{
    QString query;
    QString project;
    qint64 limit = 10;
    qint64 offset = 0;
};

struct UndoArgs
{
    qint64 change = 0;
};

QString standInText(const Hit &hit)
{
    constexpr qsizetype MostNamed = 10;
    QStringList numbers;
    for (const qint64 number : hit.standsFor.mid(0, MostNamed))
        numbers.append(u"[%1]"_s.arg(number));
    return numbers.isEmpty() ? QString() : u'\n' + tr("Stands for %1, which it replaces.").arg(numbers.join(u", "));
}

QString hitText(const Hit &hit, const Standing &standing, const Clock &clock)
{
    if (hit.record.kind == Kind::Entry)
        return entryText(hit.record, standing, clock, hit.passage) + standInText(hit);
    const QString heading = hit.record.kind == Kind::Memory
                                ? tr("**Memory** %1").arg(shortened(tree::describe(hit.position), ReplyBudget / 2))
                                : tr("**Note %1**").arg(hit.record.number);
    return withHeadingsEscaped(heading + standingText(hit.record, standing)
                               + (hit.passage.isEmpty() ? QString() : u'\n' + hit.passage));
}

Result<QString> recallAnything(const Session &session, const RecallArgs &args)
{
    if (args.query.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, tr("The query is empty. Ask a question, or give a few words.")};
    const Result<QString> here = session.project();
    RETURN_IF_FAILED(here);
    const RecallRequest request{.filter = {.query = args.query, .project = projectFilter(args.project)},
                                .preferredProject = *here};
    const Result<RecallPage> page = Search(session.store, session.caller())
                                        .following(fileNamesAt(session.folder, session.store.options().stateFolder))
                                        .recall(request, sliceFor(args.limit, args.offset));
    RETURN_IF_FAILED(page);
    if (page->hits.isEmpty())
        return tr("Nothing found for '%1'. Try other words.").arg(oneLine(args.query, 200));

    ReplyList list(args.offset, u"\n\n"_s);
    const Result<QList<Standing>> standings = standingsFor(session).of(recordsOf(page->hits), Standings::Depth::Listed);
    RETURN_IF_FAILED(standings);
    for (qsizetype index = 0; index < page->hits.size(); ++index)
        list.add(hitText(page->hits[index], standings->at(index), session.store.clock()));
    const QList<Record> shown = recordsOf(page->hits.first(list.count()));
    session.noteShown(shown);
    MemoryTree(session.store, session.caller()).noteDelivered(shown);
    return tr("**Best matches:** (%1, best first; journal_get and read_memory give the whole text)").arg(list.count())
           + u"\n\n"_s + list.text(page->hasMore);
}

Result<QString> undoAnything(const Session &session, const UndoArgs &args)
{
    const Result<Changed> undone = History(session.store, session.caller()).undo(args.change);
    RETURN_IF_FAILED(undone);
    if (undone->count == 0)
        return suggestionNote(undone->suggestion);
    return tr("✅ Reverted %1").arg(counted(undone->count, tr("%1 record"), tr("%1 records")))
           + changeNote(undone->change)
           + (undone->confirmedLeft == 0
                  ? QString()
                  : u'\n'
                        + tr("Left %1 that the person has confirmed; a suggestion waits for each.")
                              .arg(counted(undone->confirmedLeft, tr("%1 record"), tr("%1 records"))));
}

} // namespace

std::vector<Tool> anyKindTools()
{
    return {
        tool<RecallArgs>("recall", Effect::ReadOnly,
                         "Ask the shared memory a question. Gives the best journal entries, memories and notes, each "
                         "with its best passage.")
            .required("query", &RecallArgs::query, "In plain words. Dates are a preference; tag:x is a filter.")
            .optional("project", &RecallArgs::project, "Only this project.")
            .optional("limit", &RecallArgs::limit, "Most results to return.", LimitRange)
            .paged()
            .alwaysLoaded()
            .run(recallAnything),
        tool<UndoArgs>("undo", Effect::Destroys, "Revert a change, unless a later one would be lost.")
            .required("change_id", &UndoArgs::change, "From the reply to an edit or a removal.")
            .run(undoAnything),
    };
}

} // namespace daybook::mcp
