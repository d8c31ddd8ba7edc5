#include "core/capture/Rescue.h"

#include "core/capture/ChangedFiles.h"
#include "core/capture/Handoff.h"
#include "core/capture/KeptText.h"
#include "core/capture/SafetyNet.h"
#include "core/platform/Processes.h"
#include "core/projects/Projects.h"
#include "core/records/ChangeQueries.h"
#include "core/records/ConversationLog.h"
#include "core/records/RecordTable.h"

namespace daybook {
namespace {

constexpr auto IdleUntilEnded = 24h;
/// Long enough for a crash on a Friday.
constexpr auto HandoffKeptAfterCrash = 7 * 24h;
constexpr auto KeptAfterEnd = 30 * 24h;
constexpr auto HurriedGitTimeout = 150ms;
constexpr auto PatientGitTimeout = 30s;

} // namespace

Result<> Rescue::noteShellEdits(const QString &key)
{
    const Conversation before = m_conversations.get(key);
    if (before.shellRuns.isEmpty())
        return {};
    const auto own = Repository::containing(before.folder);
    QMap<QString, std::pair<Repository, QList<TimeRange>>> periods;
    for (const ShellRun &run : before.shellRuns) {
        for (const auto &repository : {Repository::containing(run.folder), own}) {
            if (!repository)
                continue;
            periods[repository->workTree].first = *repository;
            periods[repository->workTree].second.append({run.start, run.end});
        }
    }

    QList<Edits> found;
    for (const auto &[repository, times] : std::as_const(periods)) {
        const bool isHurried = m_store.isAwaited();
        const auto files = changedfiles::during(repository, times, isHurried ? HurriedGitTimeout : PatientGitTimeout);
        if (!files && isHurried)
            return {};
        const bool isOwn = own && own->commonFolder == repository.commonFolder;
        Edits &edits = found.emplaceBack(
            Edits{isOwn ? QString() : repository.workTree, kept::line(repository.branch(), kept::PathLength)});
        for (const QString &file : files.value_or(QStringList()).mid(0, Worklog::MostFiles))
            edits.files.append(kept::line(file, kept::PathLength));
    }

    RETURN_IF_FAILED(m_conversations.update(key, [&](Conversation &conversation) {
        conversation.hasEnded |= conversation.folder.isEmpty();
        // Another hook may have been quicker.
        if (conversation.shellRuns.removeIf([&](const ShellRun &run) { return before.shellRuns.contains(run); }) == 0)
            return;
        for (const Edits &edits : std::as_const(found)) {
            for (const QString &file : edits.files)
                conversation.work.noteEdit(edits.workTree, edits.branch, file, before.shellRuns.last().end);
        }
    }));
    return {};
}

/// Takes in the entries that the conversation wrote without a hook's knowledge, as with `daybook add`.
Result<Conversation> Rescue::withOwnSaves(Store &store, const Conversation &conversation)
{
    QList<std::pair<Instant, QSet<QString>>> saves;
    RETURN_IF_FAILED(store.read([&](Connection &sql) -> Result<> {
        for (const Change &change : changelog::ofConversation(sql, Caller::hook(), conversation.id)) {
            if (change.time <= conversation.lastSave || change.action != Action::Add
                || change.actor.role == Actor::Role::Hook)
                continue;
            const RecordId id = changelog::recordsOf(sql, Caller::hook(), change.id, {.limit = 1}).value(0);
            if (const auto entry = records::byId(sql, id); entry && entry->kind == Kind::Entry)
                saves.append({change.time, subjectOf(entry->title + u'\n' + entry->body)});
        }
        return {};
    }));
    if (saves.isEmpty())
        return conversation;
    return m_conversations.update(conversation.key, [&saves](Conversation &saved) {
        for (const auto &[time, subject] : std::as_const(saves)) {
            saved.work.noteSaved(subject, time);
            saved.lastSave = std::max(saved.lastSave, time);
        }
    });
}

Result<> Rescue::saveEdits(Store &store, const Conversation &conversation, const UserTask &task, const Edits &edits)
{
    Projects projects(store, Caller::hook());
    const auto own = conversation.project ? *conversation.project : projects.detect(conversation.folder);
    RETURN_IF_FAILED(own);
    const auto project = edits.workTree.isEmpty() ? own : projects.detect(edits.workTree);
    RETURN_IF_FAILED(project);
    Result<std::optional<Record>> entry;
    if (!m_settings.excludes(*own) && !m_settings.excludes(*project)) {
        const bool isInHand = task.started == conversation.work.tasks.last().started;
        entry = SafetyNet(store, conversation.id)
                    .save(task, edits, *project, isInHand ? conversation.lastEvent : task.lastWork);
    }
    RETURN_IF_FAILED(entry);

    RETURN_IF_FAILED(m_conversations.update(conversation.key, [&](Conversation &saved) {
        const auto now = std::ranges::find(saved.work.tasks, task.started, &UserTask::started);
        if (now == saved.work.tasks.end())
            return;
        const auto same = std::ranges::find(now->edits, edits.workTree, &Edits::workTree);
        if (same == now->edits.end())
            return;
        // What arrived while the store was written stays for the next time.
        same->isUnsaved = same->files != edits.files || now->decisions != task.decisions;
        same->entry = *entry ? (*entry)->uid.toString(QUuid::WithoutBraces) : QString();
        same->change = *entry ? (*entry)->lastChange : 0;
        if (&edits == &task.edits.last() && now->answer == task.answer)
            now->hasNewAnswer = false;
        if (*entry)
            saved.restartCount(m_now);
    }));
    return {};
}

Result<> Rescue::save(const QString &key)
{
    if (!m_settings.hasSafetyNet || m_settings.isPaused) {
        RETURN_IF_FAILED(m_conversations.update(key, [](Conversation &conversation) {
            conversation.work = {};
            conversation.shellRuns.clear();
        }));
        return {};
    }
    RETURN_IF_FAILED(noteShellEdits(key));
    if (!m_conversations.get(key).work.hasUnsavedWork())
        return {};
    const auto store = m_store.open();
    RETURN_IF_FAILED(store);
    const auto lock = FileLock::acquire(m_conversations.folder() + u"/net.lock"_s, m_store.timeout());
    RETURN_IF_FAILED(lock);
    const Result<Conversation> conversation = withOwnSaves(**store, m_conversations.get(key));
    RETURN_IF_FAILED(conversation);
    for (const UserTask &task : conversation->work.tasks) {
        for (const Edits &edits : task.edits) {
            if (edits.isUnsaved || task.hasNewAnswer)
                RETURN_IF_FAILED(saveEdits(**store, *conversation, task, edits));
        }
    }
    return {};
}

Result<> Rescue::saveAbandoned(const QString &client)
{
    for (const Conversation &other : m_conversations.open()) {
        // A client holds one conversation at a time. Saving too early does no harm, as the entry is updated later.
        const bool isIdle = m_now - other.lastEvent > IdleUntilEnded;
        if (other.needsRescue()
            && (other.hasEnded || isIdle || other.client == client || !processes::isRunning(other.client)))
            RETURN_IF_FAILED(save(other.key));
    }
    return {};
}

Result<> Rescue::expire()
{
    m_conversations.prune(m_now - KeptAfterEnd);
    for (const Conversation &other : m_conversations.open()) {
        const bool awaitsSuccessor = !other.hasEnded && !other.hasHandedOff && m_settings.hasHandoff
                                     && handoff::isWorthGiving(other) && !processes::isRunning(other.client);
        if (m_now - other.lastEvent <= (awaitsSuccessor ? HandoffKeptAfterCrash : IdleUntilEnded))
            continue;
        RETURN_IF_FAILED(m_conversations.update(other.key, [](Conversation &idle) {
            idle.hasEnded = true;
            idle.wasCleared = false;
        }));
    }
    return {};
}

} // namespace daybook
