#include "core/transfer/past/NetEntries.h"

#include "core/base/Names.h"
#include "core/journal/Journal.h"
#include "core/records/ChangeLog.h"
#include "core/records/PastQueries.h"
#include "core/records/RecordTable.h"

namespace daybook::past {
namespace {

/// The net shortens and masks in its own way, so only the start of a text is looked for.
bool quotesStartOf(const QString &entry, const QString &text)
{
    constexpr qsizetype Enough = 60;
    constexpr qsizetype TooLittle = 8;
    const QString start = text.left(4 * Enough).simplified().left(Enough).section(u'[', 0, 0);
    return start.size() > TooLittle && entry.contains(start);
}

template <typename Condition>
bool anyTurn(const QList<ConversationTask> &tasks, const Condition &holds)
{
    return std::ranges::any_of(tasks,
                               [&](const ConversationTask &task) { return std::ranges::any_of(task.turns, holds); });
}

} // namespace

NetEntries::NetEntries(Connection &sql)
{
    for (const changelog::HookAddition &addition : changelog::additionsByHooks(sql)) {
        const std::optional<Record> record = records::byId(sql, addition.record);
        if (!record || !record->hasText()) {
            m_byConversation.insert(addition.conversation, {.isWithheld = true});
            continue;
        }
        Content written;
        for (const Revision &revision : changelog::revisions(sql, *record)) {
            if (revision.change.actor.role == Actor::Role::Hook)
                written = revision.patch.appliedTo(written);
        }
        if (!written.tags.contains(Journal::autoCaptureTag()))
            continue;
        const NetEntry entry{written.createdAt, written.body.simplified(), record->isHidden};
        if (addition.conversation.isEmpty())
            m_byProject.insert(projectKey(record->project), entry);
        else
            m_byConversation.insert(addition.conversation, entry);
    }
}

void NetEntries::removeCovered(const QString &conversation, const Place &place, QList<ConversationTask> &tasks) const
{
    QList<NetEntry> own = m_byConversation.values(conversation);
    // Outside a repository that still exists, the net may have known no project.
    for (const QString &project : QSet{projectKey(place.project), QString()}) {
        for (auto [entry, end] = m_byProject.equal_range(project); entry != end; ++entry) {
            if (isOf(*entry, place, tasks))
                own << *entry;
        }
    }
    for (const NetEntry &entry : std::as_const(own))
        removeCoveredBy(entry, tasks);
}

/// Its time is that of the conversation's last event, which may be long after its last word.
bool NetEntries::isOf(const NetEntry &entry, const Place &place, const QList<ConversationTask> &tasks)
{
    const auto isItsGoal = [&entry](const Turn &turn) {
        return entry.time > turn.start - 1min && entry.time < turn.start + 30 * 24h
               && quotesStartOf(entry.text, turn.prompt);
    };
    const auto hasItsAnswer = [&entry](const Turn &turn) { return quotesStartOf(entry.text, turn.answer); };
    const auto hasItsFile = [&](const Turn &turn) {
        return std::ranges::any_of(place.relative(turn.files),
                                   [&entry](const QString &file) { return entry.text.contains(file); });
    };
    return anyTurn(tasks, isItsGoal)
           && (entry.text.contains(u"Last answer:") ? anyTurn(tasks, hasItsAnswer) : anyTurn(tasks, hasItsFile));
}

void NetEntries::removeCoveredBy(const NetEntry &entry, QList<ConversationTask> &tasks)
{
    constexpr qsizetype LeastTurnsOfItsOwn = 2;
    if (entry.isWithheld) {
        for (ConversationTask &task : tasks)
            task.turns.clear();
        return;
    }
    const auto isItsGoal = [&entry](const Turn &turn) { return quotesStartOf(entry.text, turn.prompt); };
    auto covered =
        std::ranges::find_if(tasks, [&](const auto &task) { return std::ranges::any_of(task.turns, isItsGoal); });
    if (covered == tasks.end() && tasks.size() == 1)
        tasks.first().turns.clear();
    if (covered == tasks.end())
        return;
    covered->turns.removeIf(
        [&](const Turn &turn) { return isItsGoal(turn) || quotesStartOf(entry.text, turn.answer); });
    if (covered->turns.size() < LeastTurnsOfItsOwn)
        covered->turns.clear();
}

} // namespace daybook::past
