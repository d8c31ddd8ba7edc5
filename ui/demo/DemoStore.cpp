#include "ui/demo/DemoStore.h"

#include "core/receipts/ReceiptFiles.h"
#include "core/records/Batch.h"
#include "core/records/Records.h"
#include "core/search/Search.h"
#include "core/wiring/WiredStore.h"
#include "ui/demo/DemoContent.h"

#include <QRandomGenerator>

namespace daybook {
namespace {

Caller demoAgent(const QString &conversation = {})
{
    Caller agent = Caller::agent(u"claude-code"_s);
    agent.conversation = conversation;
    return agent;
}

QStringList demoTags(const char *tags)
{
    return QString::fromUtf8(tags).split(u',', Qt::SkipEmptyParts);
}

QList<BatchRecord> earlierEntries(const Clock &present)
{
    QList<BatchRecord> batch;
    const QList<demo::Project> projects = demo::projects();
    const QList<demo::Chore> chores = demo::chores();
    QRandomGenerator random(7);
    for (int age = 360; age > 4; --age) {
        const QDate day = present.today().addDays(-age);
        const bool isOff = (day.dayOfWeek() > Qt::Friday && random.bounded(8) > 0) || (age > 140 && age < 155);
        for (int count = isOff ? 0 : random.bounded(age < 120 ? 5 : 3); count > 0; --count) {
            const demo::Project &project =
                projects[std::min(random.bounded(projects.size()), random.bounded(projects.size() + 2))];
            const demo::Chore &chore = chores[random.bounded(chores.size())];
            const QString part = QString::fromUtf8(project.parts[random.bounded(project.parts.size())]);
            batch.append({Kind::Entry,
                          {.createdAt = present.days(day, day).start + 9h + 1min * random.bounded(9 * 60),
                           .project = QString::fromUtf8(project.name),
                           .title = QString::fromUtf8(chore.title).arg(part),
                           .body = QString::fromUtf8(chore.body),
                           .tags = demoTags(chore.tags)}});
        }
    }
    return batch;
}

/// Returns the memories' ids by their paths.
Result<QHash<QString, RecordId>> addEarlierRecords(Store &store, const Clock &present)
{
    QList<BatchRecord> batch = earlierEntries(present);
    QHash<QString, qsizetype> places;
    for (const demo::Memory &memory : demo::memories()) {
        const QString path = QString::fromUtf8(memory.path);
        places.insert(path, batch.size());
        batch.append({Kind::Memory,
                      {.title = path.section(u'/', -1),
                       .body = QString::fromUtf8(memory.content),
                       .tags = demoTags(memory.tags),
                       .author = path.startsWith(u"Preferences"_s) ? u"user"_s : u"claude"_s},
                      path.contains(u'/') ? std::optional(places.value(path.section(u'/', 0, -2))) : std::nullopt});
    }
    const auto ids = addBatch(store, Caller::window(), batch);
    RETURN_IF_FAILED(ids);
    QHash<QString, RecordId> memories;
    for (const auto &[path, place] : places.asKeyValueRange())
        memories.insert(path, ids->at(place));
    return memories;
}

Result<> addNotesAndEdits(Store &store, const QHash<QString, RecordId> &memories)
{
    Records person(store, Caller::window());
    Records agent(store, demoAgent(u"demo-0"_s));
    RETURN_IF_FAILED(person.add(Kind::Note, {.body = u"Renew the domain before the end of the month"_s}));
    RETURN_IF_FAILED(
        person.add(Kind::Note, {.project = u"storefront"_s, .body = u"Check the cart on a small phone"_s}));
    RETURN_IF_FAILED(agent.add(
        Kind::Note, {.project = u"orders-api"_s, .body = u"Remove the v1 refund endpoint once no client calls it"_s}));
    RETURN_IF_FAILED(person.edit(memories[u"Preferences/Commits"_s], Patch().set(&Content::isPinned, true)));
    RETURN_IF_FAILED(
        agent.edit(memories[u"Projects/orders-api/Stack"_s],
                   Patch().set(&Content::body, u"Go, PostgreSQL 16 and Redis, which also holds the rate limits."_s)));
    const RecordId commits = memories[u"Preferences/Commits"_s];
    const auto confirmed = person.edit(commits, Patch().set(&Content::isConfirmed, true));
    RETURN_IF_FAILED(confirmed);
    RETURN_IF_FAILED(agent.edit(
        commits, Patch().set(&Content::body, confirmed->record.body + u"\nSquash fixups before merging."_s)));
    RETURN_IF_FAILED(agent.remove({memories[u"Projects/storefront/Browsers"_s]}));
    return {};
}

/// What the hooks would have noted of the conversation in which an entry was written.
Result<> addReceipt(Store &store, const QString &conversation, const Record &written)
{
    const ReceiptFiles receipts(store.path());
    const Instant start = written.createdAt - 25min;
    auto earlier = Search(store, Caller::hook()).entries({.project = written.project}, {.limit = 4}, written.key);
    RETURN_IF_FAILED(earlier);
    const QList<Record> &known = earlier->entries;
    RETURN_IF_FAILED(receipts.begin(conversation, u"Claude Code"_s, written.project, start, u"main"_s));
    RETURN_IF_FAILED(receipts.add({conversation}, Occasion::Brief, {}, known.mid(0, 2), start));
    RETURN_IF_FAILED(receipts.add({conversation}, Occasion::Prompt, {}, known.mid(2, 1), start + 2min));
    return receipts.add({conversation}, Occasion::Tool, u"recall"_s, known.mid(3), start + 9min);
}

} // namespace

Result<> fillDemoStore(const StoreOptions &options, const Clock &clock)
{
    StoppedClock then(clock.now() - std::chrono::days(4), clock.zone());
    WiredStore store(options, then);
    const auto memories = addEarlierRecords(store, clock);
    RETURN_IF_FAILED(memories);

    const QList<demo::Entry> recent = demo::recentEntries();
    for (const demo::Entry &entry : recent) {
        const bool isLast = &entry == &recent.last();
        if (isLast) {
            then.set(clock.now() - 1h);
            RETURN_IF_FAILED(addNotesAndEdits(store, *memories));
        }
        then.set(clock.now() - 1min * entry.minutesAgo);
        const QString conversation = u"demo-%1"_s.arg(&recent.last() - &entry);
        const auto added = Records(store, entry.isByClaude ? demoAgent(conversation) : Caller::window())
                               .add(Kind::Entry, {.project = QString::fromUtf8(entry.project),
                                                  .title = QString::fromUtf8(entry.title),
                                                  .body = QString::fromUtf8(entry.body),
                                                  .tags = demoTags(entry.tags),
                                                  .isPrivate = *entry.project == '\0'});
        RETURN_IF_FAILED(added);
        if (entry.isByClaude)
            RETURN_IF_FAILED(addReceipt(store, conversation, added->record));
        if (isLast)
            RETURN_IF_FAILED(
                Records(store, Caller::window()).edit(added->record.id, Patch().set(&Content::isPinned, true)));
    }
    return {};
}

} // namespace daybook
