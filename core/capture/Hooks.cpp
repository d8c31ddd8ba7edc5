#include "core/capture/Hooks.h"

#include "core/capture/Brief.h"
#include "core/capture/EditedFile.h"
#include "core/capture/Handoff.h"
#include "core/capture/HookLog.h"
#include "core/capture/KeptText.h"
#include "core/capture/NoteListing.h"
#include "core/capture/Reminder.h"
#include "core/capture/SafetyNet.h"
#include "core/capture/ShellText.h"
#include "core/connect/Assistant.h"
#include "core/memory/MemoryTree.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/projects/Renames.h"

#include <QFileInfo>

namespace daybook {
namespace {

using HookType = HookEvent::Type;
using HookCause = HookEvent::Cause;

/// Between a command's end and its hook's start.
constexpr auto HookStartLag = 2s;
/// File times come from a coarser clock.
constexpr auto FileTimeLag = 5ms;
constexpr qsizetype MostShellRuns = 100;

QString branchAt(const QString &folder)
{
    const auto repository = Repository::containing(folder);
    return repository ? kept::line(repository->branch(), kept::PathLength) : QString();
}

} // namespace

Hooks::Hooks(Store &store, HookContext context, HookEvent event)
    : m_context(std::move(context)),
      m_event(std::move(event)),
      m_store(store, m_context.deadline, m_context.answerWithSilence),
      m_conversations(store.path()),
      m_now(store.clock().now()),
      m_rescue(m_store, m_settings, m_now),
      m_conversation{.key = Conversations::keyOf(m_event.audience.conversation)}
{
}

Result<HookReply> Hooks::answer()
{
    if (m_event.type == HookType::OwnToolCall) {
        // It goes by what is known already, because the permission must not wait for the store.
        if (m_settings.excludedProjects.isEmpty()
            || !m_settings.excludes(m_conversations.get(m_conversation.key).project.value_or(QString())))
            logIfFailed(
                ReceiptFiles(m_store.path())
                    .expectCall(m_event.callId.isEmpty() ? m_context.client : m_event.callId, m_event.audience));
        return HookReply{.allowsTool = m_context.isReadOnlyTool(m_event.tool)};
    }
    const Result<QString> context = contextToAdd();
    if (context)
        return HookReply{*context};
    // Only the person can mend such a store, and nothing is saved until they do. So they are told.
    const ErrorCode code = context.error().code;
    if (m_event.type != HookType::Start || (code != ErrorCode::Damaged && code != ErrorCode::TooNew))
        return context.error();
    logIfFailed(context.error());
    return HookReply{.warning = tr("Daybook cannot open its store, so it recalls and saves nothing. `daybook doctor` "
                                   "says how to mend it.")};
}

Result<QString> Hooks::contextToAdd()
{
    if (m_event.type == HookType::Other)
        return QString();
    if (m_event.type == HookType::Compaction || m_event.type == HookType::End) {
        RETURN_IF_FAILED(finish());
        return QString();
    }
    if (m_event.type == HookType::Start)
        return start();
    RETURN_IF_FAILED(enter());
    if (m_isExcluded)
        return QString();
    if (m_event.type == HookType::SubagentStart)
        return startSubagent();
    if (m_event.type == HookType::Prompt)
        return prompt();
    RETURN_IF_FAILED(noteWork());
    return hint();
}

Result<> Hooks::finishUp()
{
    m_store.stopHurrying();
    if (const auto store = m_hinted.isEmpty() ? Result<Store *>(nullptr) : m_store.open(); store && *store)
        MemoryTree(**store, Caller::hook()).noteDelivered(m_hinted);
    if (m_event.type == HookType::CommandRun)
        return m_rescue.noteShellEdits(m_conversation.key);
    if ((m_event.type == HookType::Compaction || m_event.type == HookType::End) && m_conversation.needsRescue())
        return m_rescue.save(m_conversation.key);
    if (m_event.type != HookType::Start)
        return {};
    ReceiptFiles(m_store.path()).prune(m_now);
    if (m_isRescuePutOff)
        RETURN_IF_FAILED(m_rescue.saveAbandoned(m_context.client));
    RETURN_IF_FAILED(m_rescue.expire());
    // File hints use what is remembered of renames, as they have no time to ask git.
    if (const auto repository = Repository::containing(m_event.folder);
        repository && m_settings.hintsAtFiles && !m_isExcluded)
        Renames::current(*repository, paths::stateFolder());
    return {};
}

Result<QString> Hooks::start()
{
    // The brief matters more than this. If the store is busy, finishUp() waits for it.
    const Result<> rescued = m_rescue.saveAbandoned(m_context.client);
    m_isRescuePutOff = !rescued && rescued.error().code == ErrorCode::Busy;
    logIfFailed(m_isRescuePutOff ? Result<>() : rescued);
    RETURN_IF_FAILED(enter());
    const Result<QString> here = project();
    logIfFailed(update([this](Conversation &conversation) {
        if (m_event.cause == HookCause::Compaction)
            return;
        conversation.hasHadPrompt = false;
        conversation.turnStart = m_now;
        conversation.restartCount(m_now);
    }));
    RETURN_IF_FAILED(here);
    if (m_isExcluded)
        return QString();
    const ReceiptFiles receipts(m_store.path());
    logIfFailed(receipts.begin(m_conversation.id, m_event.client, *here, m_now, branchAt(m_event.folder)));
    if (m_event.cause == HookCause::Compaction || m_event.cause == HookCause::Clear)
        logIfFailed(receipts.add(m_event.audience, Occasion::Compaction, {}, {}, m_now));
    if (!m_settings.givesBrief)
        return QString();

    const auto store = m_store.open();
    RETURN_IF_FAILED(store);
    auto source =
        keepsHandoff() ? handoff::sourceFor(m_conversation, m_event.cause, m_conversations.open()) : std::nullopt;
    if (source && m_settings.excludes(source->project.value_or(QString())))
        source.reset();
    const auto brief =
        projectBrief(**store, {*here, m_event.folder,
                               source ? handoff::text(*source, m_event.cause, (*store)->clock()) : QString()});
    RETURN_IF_FAILED(brief);
    if (!m_store.isAwaited())
        return QString();
    if (source) {
        logIfFailed(receipts.add(m_event.audience, Occasion::Handoff, source->id, {}, m_now));
        logIfFailed(noteHandoff(*source));
    }
    logIfFailed(receipts.add(m_event.audience, Occasion::Brief, {}, brief->records, m_now));
    return brief->text;
}

/// The task passes to this conversation, so that "carry on" has a goal, and the text leaves the one that is over.
Result<> Hooks::noteHandoff(const Conversation &source)
{
    if (source.key == m_conversation.key)
        return {};
    RETURN_IF_FAILED(m_conversations.update(source.key, [](Conversation &left) {
        left.hasHandedOff = true;
        left.wasCleared = false;
        left.hasEnded |= !processes::isRunning(left.client);
    }));
    const UserTask &task = *source.work.unfinished();
    return update([&](Conversation &conversation) {
        conversation.work.tasks.append({.started = m_now,
                                        .goal = task.goal,
                                        .remarks = task.remarks,
                                        .failures = task.failures,
                                        .isInherited = true});
    });
}

Result<QString> Hooks::startSubagent()
{
    if (!m_settings.givesBrief)
        return QString();
    const Result<QString> here = project();
    RETURN_IF_FAILED(here);
    const auto brief = m_store.insist([&here](Store &store) { return subagentBrief(store, *here); });
    RETURN_IF_FAILED(brief);
    if (m_store.isAwaited())
        logIfFailed(ReceiptFiles(m_store.path()).add(m_event.audience, Occasion::Brief, {}, brief->records, m_now));
    return brief->text;
}

Result<QString> Hooks::prompt()
{
    const QString &command = m_event.slashCommand;
    if (command == u"notes" || command.startsWith(u"journal-"))
        return answerSlashCommand();
    if (m_event.text.isEmpty())
        return QString();

    const bool isFirst = !m_conversation.hasHadPrompt;
    if (!m_settings.isPaused) {
        if (!m_conversation.shellRuns.isEmpty()) // What they changed belongs to the task so far.
            logIfFailed(m_rescue.noteShellEdits(m_conversation.key));
        const QString typed = command.isEmpty() ? m_event.text : u'/' + command + u' ' + m_event.text;
        const UserPrompt read = keepsWork() ? UserPrompt::read(typed) : UserPrompt();
        RETURN_IF_FAILED(update([&](Conversation &conversation) {
            conversation.turnStart = m_now;
            conversation.hasHadPrompt |= command.isEmpty();
            if (command.isEmpty() && conversation.prompts.size() < CaptureSettings::MostPrompts)
                conversation.prompts.append(m_now);
            if (keepsHandoff())
                conversation.work.notePrompt(read, m_now);
            else if (keepsWork())
                conversation.work.noteGoal(read, m_now);
        }));
    }
    // A reminder that is due can wait for a prompt that has no hint.
    Result<QString> hinted = hint();
    if (!hinted || !hinted->isEmpty() || isFirst || !command.isEmpty() || m_settings.isPaused)
        return hinted;
    return remindIfDue();
}

Result<QString> Hooks::answerSlashCommand()
{
    if (m_event.slashCommand != u"notes")
        return assistant::isOnOffer() && assistant::noteOffered() ? assistant::offerText() : QString();
    const Result<QString> here = project();
    RETURN_IF_FAILED(here);
    const bool wantsAll = m_event.text.section(u' ', 0, 0).compare(u"all", Qt::CaseInsensitive) == 0;
    const auto notes = m_store.insist(
        [&](Store &store) { return noteListing(store, wantsAll ? std::nullopt : std::optional(*here)); });
    RETURN_IF_FAILED(notes);
    if (m_store.isAwaited())
        logIfFailed(
            ReceiptFiles(m_store.path()).add(m_event.audience, Occasion::Command, u"/notes"_s, notes->records, m_now));
    return notes->text;
}

Result<QString> Hooks::remindIfDue()
{
    if (!reminder::isDue(m_conversation, m_settings, m_now))
        return QString();
    const Result<QString> here = project();
    RETURN_IF_FAILED(here);
    const auto saved = m_store.insist([&](Store &store) { return reminder::unseenSave(store, m_conversation, *here); });
    RETURN_IF_FAILED(saved);
    if (*saved)
        m_conversation.restartCount(**saved);
    const bool isDue = reminder::isDue(m_conversation, m_settings, m_now) && m_store.isAwaited();
    const Instant countStart = isDue ? m_now : m_conversation.countStart;
    RETURN_IF_FAILED(update([&](Conversation &conversation) { conversation.restartCount(countStart); }));
    return isDue ? reminder::text() : QString();
}

Result<QString> Hooks::hint()
{
    const bool isWanted = (m_event.type == HookType::Prompt && m_settings.hintsAtPrompts)
                          || (m_event.type == HookType::FileRead && m_settings.hintsAtFiles)
                          || (m_event.hasFailed && m_settings.hintsAtFailures);
    if (!isWanted || !QFileInfo::exists(m_store.path()))
        return QString();
    const Result<QString> here = project();
    RETURN_IF_FAILED(here);
    Hinter hinter(m_store, m_settings, m_event.audience, m_now);
    Result<QString> text = m_event.type == HookType::FileRead
                               ? hinter.atFile(m_event.paths.first(), m_conversation.folder, *here)
                           : m_event.hasFailed ? hinter.atFailure(m_event.output, *here)
                                               : hinter.atPrompt(m_event.text, *here);
    m_hinted = hinter.told();
    return text;
}

Result<> Hooks::noteWork()
{
    if (m_event.type == HookType::EntrySave) {
        RETURN_IF_FAILED(m_rescue.noteShellEdits(m_conversation.key));
        return update([this, subject = subjectOf(m_event.text)](Conversation &conversation) {
            conversation.lastSave = m_now;
            conversation.restartCount(m_now);
            conversation.work.noteSaved(subject, m_now);
        });
    }
    if (!keepsWork())
        return {};
    if (m_event.type == HookType::FileEdit) {
        for (const QString &path : std::as_const(m_event.paths))
            RETURN_IF_FAILED(noteEdit(path));
        return {};
    }
    if (m_event.type == HookType::CommandRun)
        return noteCommand();
    if (m_event.type == HookType::TodoChange && keepsHandoff() && m_event.audience.agent.isEmpty())
        return update([this](Conversation &conversation) { conversation.work.noteTodos(m_event, m_now); });
    if (m_event.type != HookType::Answer)
        return {};
    if (!keepsHandoff()) // Whether the answer is kept depends on what they changed.
        RETURN_IF_FAILED(m_rescue.noteShellEdits(m_conversation.key));
    return update([this, answer = kept::prose(m_event.text)](Conversation &conversation) {
        conversation.work.noteAnswer(answer, keepsHandoff(), m_now);
    });
}

Result<> Hooks::noteEdit(const QString &path)
{
    const auto file = EditedFile::at(path, m_conversation.folder);
    const auto isExcluded = file && !file->workTree.isEmpty() ? isExcludedFolder(file->workTree) : Result<bool>(false);
    RETURN_IF_FAILED(isExcluded);
    if (!file || *isExcluded)
        return {};
    return update([&](Conversation &conversation) {
        conversation.work.noteEdit(file->workTree, file->branch, file->name, m_now);
    });
}

Result<> Hooks::noteCommand()
{
    const Instant before = m_conversation.lastEvent == Instant() ? m_now - HookStartLag : m_conversation.lastEvent;
    const Instant start =
        m_event.duration ? std::max(m_conversation.turnStart, m_now - *m_event.duration - HookStartLag) : before;
    const bool mayHaveWritten = m_event.text.isEmpty() || !shell::onlyLooks(m_event.text);
    return update([&](Conversation &conversation) {
        if (mayHaveWritten && conversation.shellRuns.size() < MostShellRuns)
            conversation.shellRuns.append({m_event.folder, start - FileTimeLag, m_now});
        if (keepsHandoff())
            conversation.work.noteCommand(m_event, m_now);
    });
}

Result<> Hooks::finish()
{
    // Noted before anything that needs the store, so that the next start finishes what this cannot.
    auto finished = m_conversations.update(m_conversation.key, [this](Conversation &conversation) {
        // One that was never seen leaves no file.
        conversation.hasEnded = m_event.type == HookType::End || conversation.folder.isEmpty();
        conversation.wasCleared = m_event.cause == HookCause::Clear && keepsHandoff() && m_settings.givesBrief
                                  && !m_settings.excludes(conversation.project.value_or(QString()))
                                  && handoff::isWorthGiving(conversation);
        conversation.lastEvent = m_now;
    });
    RETURN_IF_FAILED(finished);
    m_conversation = std::move(*finished);
    if (!m_conversation.needsRescue())
        return {};
    // The start that follows is to find the entry. But if the store is busy, finishUp() waits for it.
    Result<> saved = m_rescue.save(m_conversation.key);
    m_conversation = m_conversations.get(m_conversation.key);
    return !saved && saved.error().code == ErrorCode::Busy ? Result<>() : saved;
}

/// Finds the event's conversation, and whether its project has opted out. Without opt-outs it mostly needs no store.
Result<> Hooks::enter()
{
    m_conversation = m_conversations.get(m_conversation.key);
    m_conversation.id = m_event.audience.conversation;
    if ((m_event.type == HookType::Start && m_event.cause != HookCause::Compaction)
        || m_conversation.folder.isEmpty()) {
        m_conversation.folder = m_event.folder;
        m_conversation.project.reset();
    }
    if (m_settings.excludedProjects.isEmpty())
        return {};
    const Result<QString> here = project();
    RETURN_IF_FAILED(here);
    const auto isInExcluded = isExcludedFolder(m_event.folder);
    RETURN_IF_FAILED(isInExcluded);
    m_isExcluded = m_settings.excludes(*here) || *isInExcluded;
    return {};
}

/// Changes the event's conversation, and notes that it is alive.
Result<> Hooks::update(const std::function<void(Conversation &)> &change)
{
    // An archived conversation that goes on gets its last task back, unless its text may no longer be kept.
    QList<UserTask> reloaded;
    if (UserTask task = m_conversation.work.tasks.value(0); task.isArchived && keepsWork()) {
        const auto reload = [&](Store &store) { return SafetyNet(store, m_conversation.id).reload(task); };
        if (m_store.insist(reload) && !task.edits.isEmpty())
            reloaded.append(task);
    }
    auto updated = m_conversations.update(m_conversation.key, [&](Conversation &conversation) {
        conversation.id = m_conversation.id;
        conversation.folder = m_conversation.folder;
        conversation.project = m_conversation.project;
        conversation.client = m_context.client;
        conversation.lastEvent = m_now;
        conversation.hasEnded = conversation.wasCleared = conversation.hasHandedOff = false;
        if (conversation.countStart == Instant())
            conversation.countStart = m_now - 1us;
        if (conversation.work.tasks.value(0).isArchived)
            conversation.work.tasks = reloaded;
        change(conversation);
    });
    RETURN_IF_FAILED(updated);
    m_conversation = std::move(*updated);
    return {};
}

Result<QString> Hooks::project()
{
    if (!m_conversation.project) {
        const Result<QString> detected = m_store.projectOf(m_conversation.folder);
        RETURN_IF_FAILED(detected);
        m_conversation.project = *detected;
    }
    return *m_conversation.project;
}

/// Whether `folder` is in a project that has opted out, other than the conversation's own.
Result<bool> Hooks::isExcludedFolder(const QString &folder)
{
    if (m_settings.excludedProjects.isEmpty() || folder == m_conversation.folder)
        return false;
    const Result<QString> its = m_store.projectOf(folder);
    RETURN_IF_FAILED(its);
    return m_settings.excludes(*its);
}

void Hooks::logIfFailed(const Result<> &result) const
{
    if (!result)
        hooklog::add(m_now, m_event.name + u": "_s + result.error().message);
}

} // namespace daybook
