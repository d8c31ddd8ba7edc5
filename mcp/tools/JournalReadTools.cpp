#include "mcp/tools/JournalReadTools.h"

#include "core/base/Text.h"
#include "core/journal/Statistics.h"
#include "core/records/Records.h"
#include "core/search/Search.h"
#include "core/time/TimeExpression.h"
#include "core/time/TimeText.h"
#include "mcp/tools/EntryText.h"
#include "mcp/tools/ReplyText.h"

namespace daybook::mcp {
namespace {

constexpr qsizetype TopTags = 15;
constexpr qsizetype StatsProjects = 100;
constexpr qsizetype MostGotten = 100;

template <qint64 DefaultLimit>
struct ListArgs
{
    QString query;
    QString period;
    QString project;
    qint64 limit = DefaultLimit;
    qint64 offset = 0;
};
using SearchArgs = ListArgs<20>;
using TimeQueryArgs = ListArgs<50>;
using RecentArgs = ListArgs<10>;

struct OffsetArgs
{
    qint64 offset = 0;
};

struct GetArgs
{
    QList<qint64> ids;
    qint64 offset = 0;
};

struct NoArgs
{
};

struct Wording
{
    QString subject; ///< Goes into the heading.
    QString nothing; ///< The reply if there are no entries.
    QString dates;
};

template <qint64 DefaultLimit>
Result<QString> listEntries(const Session &session, const ListArgs<DefaultLimit> &args, const Wording &wording,
                            TimeRange range = {})
{
    const EntryFilter filter{.query = args.query, .project = projectFilter(args.project), .range = range};
    const Result<EntryPage> page = Search(session.store, session.caller())
                                       .following(fileNamesAt(session.folder, session.store.options().stateFolder))
                                       .entries(filter, sliceFor(args.limit, args.offset));
    RETURN_IF_FAILED(page);

    QString notes = wording.dates;
    if (!args.query.trimmed().isEmpty())
        notes += u'\n' + tr("Read as: %1").arg(shortened(page->reading, 1'000));
    if (!page->advice.isEmpty())
        notes += u'\n' + page->advice;
    if (!page->otherKinds.isEmpty())
        notes += u'\n' + page->otherKindsText() + u' ' + tr("recall searches those too.");
    if (page->entries.isEmpty())
        return wording.nothing + (args.offset > 0 ? tr(" past offset %1").arg(args.offset) : QString()) + notes;
    if (page->isPartial)
        notes += u'\n' + tr("No entry has all the keywords. These are partial matches, best first.");

    const Result<QStringList> texts = listedEntryTexts(session, page->entries);
    RETURN_IF_FAILED(texts);
    ReplyList list(args.offset, u"\n\n"_s);
    for (const QString &text : *texts)
        list.add(text);
    session.noteShown(page->entries.first(list.count()));
    return tr("**Journal Entries%1:** (%2 found)").arg(wording.subject, QString::number(list.count())) + notes
           + u"\n\n"_s + list.text(page->hasMore);
}

Result<QString> searchEntries(const Session &session, const SearchArgs &args)
{
    return listEntries(session, args, {.nothing = tr("No entries found matching '%1'").arg(oneLine(args.query, 200))});
}

Result<QString> queryByTime(const Session &session, const TimeQueryArgs &args)
{
    const Clock &clock = session.store.clock();
    // claude-journal-mcp's manual has both ways to ask for every day.
    if (const QString period = args.period.simplified().toLower(); period.isEmpty() || period == u"all time")
        return listEntries(session, args,
                           {.subject = tr(" (all time)"), .nothing = tr("No entries found for 'all time'")});
    const Result<TimeRange> range = parseTimeExpression(args.period, clock);
    RETURN_IF_FAILED(range);
    const QString period = oneLine(args.period, 80);
    return listEntries(
        session, args,
        {.subject = u" ("_s + period + u')',
         .nothing = tr("No entries found for '%1'").arg(period),
         .dates = u'\n' + tr("Dates: %1 (%2)").arg(describe(*range, clock), QString::fromUtf8(clock.zone().id()))},
        *range);
}

Result<QString> listRecent(const Session &session, const RecentArgs &args)
{
    return listEntries(session, args, {.nothing = tr("No journal entries found")});
}

QString countLine(const NamedCount &count, qsizetype nameLength)
{
    return u"- "_s + oneLine(count.name, nameLength) + u": "_s + QString::number(count.count);
}

Result<QString> listProjects(const Session &session, const OffsetArgs &args)
{
    const Result<Totals> totals = Statistics(session.store, session.caller()).totals();
    RETURN_IF_FAILED(totals);
    if (args.offset >= totals->projects.size())
        return args.offset == 0 ? tr("No projects found in journal")
                                : tr("No projects past offset %1").arg(args.offset);
    ReplyList list(args.offset, u"\n"_s);
    for (const NamedCount &project : totals->projects.mid(args.offset))
        list.add(countLine(project, 2 * limits::NameCharacters) + u" entries"_s);
    return tr("**Projects:**") + u"\n\n"_s + list.text(false);
}

Result<QString> giveStats(const Session &session, const NoArgs & /*args*/)
{
    const Result<Totals> totals = Statistics(session.store, session.caller()).totals();
    RETURN_IF_FAILED(totals);
    const auto time = [&](const std::optional<Instant> &when) {
        return when ? localTime(*when, session.store.clock()) : u"N/A"_s;
    };
    QStringList lines{tr("**Journal Statistics:**"),
                      {},
                      tr("Total Entries: %1").arg(totals->entries),
                      tr("First Entry: %1").arg(time(totals->firstEntry)),
                      tr("Last Entry: %1").arg(time(totals->lastEntry)),
                      tr("Total Projects: %1").arg(totals->projects.size()),
                      tr("Memories: %1").arg(totals->memories),
                      tr("Notes: %1").arg(totals->notes),
                      {},
                      tr("**Entries per Project:**")};
    for (const NamedCount &project : totals->projects.mid(0, StatsProjects))
        lines.append(countLine(project, 200));
    if (totals->projects.isEmpty())
        lines.append(tr("No projects tracked"));
    if (totals->projects.size() > StatsProjects)
        lines.append(tr("For the rest, call journal_list_projects with offset %1.").arg(StatsProjects));
    if (!totals->tags.isEmpty())
        lines << QString() << tr("**Top Tags:**");
    for (const NamedCount &tag : totals->tags.mid(0, TopTags))
        lines.append(countLine(tag, 200));
    return lines.join(u'\n');
}

Result<QString> getEntries(const Session &session, const GetArgs &args)
{
    if (args.ids.isEmpty() || args.ids.size() > MostGotten)
        return Error{ErrorCode::Invalid, tr("entry_ids must hold from 1 to %1 ids.").arg(MostGotten)};
    QStringList parts;
    bool foundAny = false;
    for (const qint64 id : args.ids) {
        const Result<Record> entry = Records(session.store, session.caller()).get(Kind::Entry, id);
        if (!entry && entry.error().code != ErrorCode::NotFound)
            return entry.error();
        foundAny = foundAny || entry;
        if (entry)
            session.noteShown(*entry);
        const Result<QString> text = entry ? wholeEntryText(session, *entry) : entry.error().message;
        RETURN_IF_FAILED(text);
        parts.append(*text);
    }
    if (!foundAny)
        return Error{ErrorCode::NotFound, parts.join(u'\n')};

    return pagedText(parts.join(u"\n\n"), args.offset);
}

template <qint64 DefaultLimit>
ToolBuilder<ListArgs<DefaultLimit>> &withListArguments(ToolBuilder<ListArgs<DefaultLimit>> &builder)
{
    using Args = ListArgs<DefaultLimit>;
    return builder.optional("project", &Args::project, "Only this project.")
        .optional("limit", &Args::limit, nullptr, LimitRange)
        .paged();
}

} // namespace

std::vector<Tool> journalReadTools()
{
    auto recent = tool<RecentArgs>("journal_list_recent", Effect::ReadOnly, "List the newest journal entries.");
    return {
        withListArguments(
            tool<SearchArgs>(
                "journal_search", Effect::ReadOnly,
                "Find journal entries that match all of a query, newest first; else the best partial matches.")
                .expected(
                    "query", &SearchArgs::query,
                    R"(Words, "a phrase", #tag, -word, file:src, is:open, is:replaced, by:me, branch:x, source:git, after:2024-01-15, last month.)"))
            .run(searchEntries),
        withListArguments(tool<TimeQueryArgs>("journal_time_query", Effect::ReadOnly,
                                              "List the journal entries of a period, in the user's time zone.")
                              .expected("time_expression", &TimeQueryArgs::period,
                                        "Such as last 3 days, since monday, january 2024, 2024-01-01..2024-03-31.")
                              .optional("query", &TimeQueryArgs::query, "As in journal_search."))
            .run(queryByTime),
        withListArguments(recent).run(listRecent),
        tool<GetArgs>("journal_get", Effect::ReadOnly, "Read whole journal entries, with their links.")
            .required("entry_ids", &GetArgs::ids)
            .optional("offset", &GetArgs::offset, nullptr, {.least = 0})
            .run(getEntries),
        tool<OffsetArgs>("journal_list_projects", Effect::ReadOnly, "List projects with their numbers of entries.")
            .paged()
            .run(listProjects),
        tool<NoArgs>("journal_stats", Effect::ReadOnly, "Count entries, projects, tags, memories and notes.")
            .run(giveStats),
    };
}

} // namespace daybook::mcp
