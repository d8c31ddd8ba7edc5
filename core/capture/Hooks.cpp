#include "core/capture/Hooks.h"

#include "core/base/Text.h"
#include "core/capture/Brief.h"
#include "core/capture/HookLog.h"
#include "core/capture/SafetyNet.h"
#include "core/connect/Assistant.h"
#include "core/connect/ClaudeCode.h"
#include "core/history/History.h"
#include "core/platform/Paths.h"
#include "core/platform/Processes.h"
#include "core/projects/Projects.h"
#include "core/projects/Repository.h"
#include "core/search/Search.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace daybook {
namespace {

constexpr auto IdleUntilEnded = 24h;
constexpr auto KeptAfterEnd = 30 * 24h;
/// How long the rescue of other conversations may hold up a brief, for each lock that it needs.
constexpr auto RescueTimeout = 150ms;

QString reminderText()
{
    return u"Daybook: if this conversation has finished a task, solved a hard bug or made a decision that is not saved "
           "yet, call journal_auto_capture once the request is dealt with. If not, carry on without mentioning this."_s;
}

bool isJournalCommand(const QString &prompt)
{
    return prompt.startsWith(u"/journal-") || prompt.startsWith(u"/daybook:");
}

/// The file that a tool changed, or empty for a tool that changes none.
QString editedFile(const Json &event)
{
    static const QStringList editors{u"Write"_s, u"Edit"_s, u"MultiEdit"_s, u"NotebookEdit"_s};
    if (!editors.contains(textMember(event, "tool_name")))
        return {};
    const Json &input = member(event, "tool_input");
    return textMember(input, input.contains("notebook_path") ? "notebook_path" : "file_path");
}

bool savesEntry(const Json &event)
{
    static const QRegularExpression saver(uR"(^mcp__.*__journal_(add|auto_capture|edit)$)"_s);
    return saver.match(textMember(event, "tool_name")).hasMatch()
           && member(member(event, "tool_response"), "isError") != true;
}

} // namespace

Hooks::Hooks(Store &store, HookContext context)
    : m_store(store), m_context(std::move(context)), m_conversations(store.path()), m_now(store.clock().now())
{
}

Result<QString> Hooks::answer(const Json &event)
{
    const QString name = textMember(event, "hook_event_name");
    if (name == u"PreToolUse")
        return permit(event);
    if (name == u"SessionStart")
        return withWarning(start(event));
    if (name == u"UserPromptSubmit")
        return prompt(event);
    if (name == u"PostToolUse") {
        RETURN_IF_FAILED(noteTool(event));
    } else if (name == u"Stop") {
        RETURN_IF_FAILED(noteAnswer(event));
    } else if (name == u"PreCompact" || name == u"SessionEnd") {
        RETURN_IF_FAILED(finish(event, name == u"SessionEnd"));
    }
    return QString();
}

Result<QString> Hooks::start(const Json &event)
{
    // The brief matters more than what is only logged here.
    const auto logIfFailed = [this](const Result<> &result) {
        if (!result)
            logAtStart(result.error());
    };
    logIfFailed(rescueAbandoned());

    const bool isStartOrResume = textMember(event, "source") != u"compact";
    RETURN_IF_FAILED(enter(event, isStartOrResume));
    const auto project = projectOf(m_conversation);
    logIfFailed(update([&](Conversation &conversation) {
        if (!isStartOrResume)
            return;
        conversation.hasHadPrompt = false;
        conversation.restartCount(m_now);
    }));
    RETURN_IF_FAILED(project);
    return m_settings.givesBrief && !m_isExcluded ? projectBrief(m_store, *project) : QString();
}

/// Only the person can mend a store that is damaged or too new, and nothing is saved until they do. So they are told.
Result<QString> Hooks::withWarning(const Result<QString> &brief) const
{
    if (brief || (brief.error().code != ErrorCode::Damaged && brief.error().code != ErrorCode::TooNew))
        return brief;
    logAtStart(brief.error());
    return fromUtf8(dumpJson({{"systemMessage", tr("Daybook cannot open its store, so it recalls and saves nothing. "
                                                   "`daybook doctor` says how to mend it.")}}));
}

void Hooks::logAtStart(const Error &error) const
{
    hooklog::add(m_now, u"SessionStart: "_s + error.message);
}

Result<QString> Hooks::prompt(const Json &event)
{
    RETURN_IF_FAILED(enter(event));
    if (m_isExcluded)
        return QString();
    const QString text = textMember(event, "prompt");
    if (isJournalCommand(text) && assistant::isOnOffer() && assistant::noteOffered())
        return assistant::offerText();
    if (m_settings.isPaused)
        return QString();

    const bool mayBeGoal = keepsWork() && m_conversation.wantsNewGoal && !isJournalCommand(text);
    const QString goal = mayBeGoal ? safetynet::goalFrom(text) : QString();
    const bool isFirst = !m_conversation.hasHadPrompt;
    RETURN_IF_FAILED(update([&](Conversation &conversation) {
        conversation.hasHadPrompt = true;
        if (conversation.prompts.size() < CaptureSettings::MostPrompts)
            conversation.prompts.append(m_now);
        if (!goal.isEmpty() && (safetynet::statesGoal(goal) || conversation.work.goal.isEmpty()))
            conversation.work.goal = goal;
    }));
    if (isFirst || !isReminderDue())
        return QString();

    const auto saved = unclaimedEntrySince(m_conversation, m_conversation.countStart);
    RETURN_IF_FAILED(saved);
    if (*saved)
        m_conversation.restartCount(**saved);
    const bool isDue = isReminderDue();
    const Instant countStart = isDue ? m_now : m_conversation.countStart;
    RETURN_IF_FAILED(update([&](Conversation &conversation) { conversation.restartCount(countStart); }));
    return isDue ? reminderText() : QString();
}

QString Hooks::permit(const Json &event) const
{
    const QString tool = textMember(event, "tool_name");
    if (!tool.startsWith(claudecode::ToolPrefix) || !m_context.isReadOnlyTool(tool.mid(claudecode::ToolPrefix.size())))
        return {};
    const Json decision{{"hookEventName", "PreToolUse"},
                        {"permissionDecision", "allow"},
                        {"permissionDecisionReason", "This Daybook tool only reads."}};
    return QString::fromStdString(dumpJson({{"hookSpecificOutput", decision}}));
}

Result<> Hooks::noteTool(const Json &event)
{
    const QString file = editedFile(event);
    if (file.isEmpty() && !savesEntry(event))
        return {};
    RETURN_IF_FAILED(enter(event));
    if (file.isEmpty()) {
        return update([this](Conversation &conversation) {
            conversation.lastSave = m_now;
            conversation.restartCount(m_now);
            conversation.work = {.goal = conversation.work.goal};
            conversation.wantsNewGoal = true;
            conversation.wasLastSavedBySafetyNet = false;
        });
    }
    if (!keepsWork())
        return {};

    const QFileInfo edited(QDir(m_conversation.folder), file);
    const auto isExcluded = isExcludedFolder(edited.path());
    RETURN_IF_FAILED(isExcluded);
    if (*isExcluded)
        return {};
    const auto repository = Repository::containing(textMember(event, "cwd"));
    const QString name =
        safetynet::fileFrom(edited.filePath(), repository ? repository->workTree : m_conversation.folder);
    const QString branch = repository ? safetynet::goalFrom(repository->branch()) : QString();
    return update([&](Conversation &conversation) {
        conversation.lastEdit = m_now;
        conversation.work.branch = branch;
        // The prompt that led to edits stays the goal, however short.
        conversation.wantsNewGoal = conversation.work.goal.isEmpty();
        if (!conversation.work.files.contains(name) && conversation.work.files.size() < safetynet::MostFiles)
            conversation.work.files.append(name);
    });
}

Result<> Hooks::noteAnswer(const Json &event)
{
    RETURN_IF_FAILED(enter(event));
    if (!keepsWork() || (m_conversation.work.files.isEmpty() && !m_conversation.wasLastSavedBySafetyNet))
        return {};
    const QString answer = safetynet::answerFrom(textMember(event, "last_assistant_message"));
    if (answer.isEmpty())
        return {};
    return update([&](Conversation &conversation) { conversation.work.answer = answer; });
}

Result<> Hooks::finish(const Json &event, bool hasEnded)
{
    // Noted before anything that needs the store, so that the next start finishes what this cannot.
    const QString key = Conversations::keyOf(textMember(event, "session_id"));
    const auto conversation = m_conversations.update(key, [&](Conversation &kept) {
        // One that was never seen leaves no file.
        kept.hasEnded = hasEnded || kept.folder.isEmpty();
        kept.lastEvent = m_now;
    });
    RETURN_IF_FAILED(conversation);
    return conversation->hasUnsavedWork() ? rescue(key, m_store.options().timeout) : Result<>();
}

/// Finds the event's conversation, and whether its project has opted out. Without opt-outs it needs no store.
Result<> Hooks::enter(const Json &event, bool isStartOrResume)
{
    const QString folder = paths::expand(event.contains("cwd") ? textMember(event, "cwd") : QDir::currentPath());
    m_conversation = m_conversations.get(Conversations::keyOf(textMember(event, "session_id")));
    if (isStartOrResume || m_conversation.folder.isEmpty()) {
        m_conversation.folder = folder;
        m_conversation.project.reset();
    }
    if (m_settings.excludedProjects.isEmpty())
        return {};

    const auto project = projectOf(m_conversation);
    RETURN_IF_FAILED(project);
    const auto isInExcluded = isExcludedFolder(folder);
    RETURN_IF_FAILED(isInExcluded);
    m_isExcluded = m_settings.excludes(*project) || *isInExcluded;
    return {};
}

/// Changes the event's conversation, and notes that it is alive.
Result<> Hooks::update(const std::function<void(Conversation &)> &change)
{
    auto updated = m_conversations.update(m_conversation.key, [&](Conversation &conversation) {
        conversation.folder = m_conversation.folder;
        conversation.project = m_conversation.project;
        conversation.client = m_context.client;
        conversation.lastEvent = m_now;
        conversation.hasEnded = false;
        if (conversation.countStart == Instant())
            conversation.countStart = m_now - 1us;
        change(conversation);
    });
    RETURN_IF_FAILED(updated);
    m_conversation = std::move(*updated);
    return {};
}

Result<QString> Hooks::projectOf(Conversation &conversation)
{
    if (!conversation.project) {
        const auto project = Projects(m_store, Caller::hook()).detect(conversation.folder);
        RETURN_IF_FAILED(project);
        conversation.project = *project;
    }
    return *conversation.project;
}

/// Whether `folder` is in a project that has opted out, other than the conversation's own.
Result<bool> Hooks::isExcludedFolder(const QString &folder)
{
    if (m_settings.excludedProjects.isEmpty() || folder == m_conversation.folder)
        return false;
    const auto project = Projects(m_store, Caller::hook()).detect(folder);
    RETURN_IF_FAILED(project);
    return m_settings.excludes(*project);
}

bool Hooks::isReminderDue() const
{
    const int prompts = m_settings.promptsPerReminder;
    const std::chrono::minutes minutes(m_settings.minutesPerReminder);
    return (prompts > 0 && m_conversation.prompts.size() >= prompts)
           || (minutes > 0min && m_now - m_conversation.countStart >= minutes);
}

/// When the project's newest entry was added, if that was after `time` and no other conversation can have added it.
/// That is how an entry counts which no hook saw, such as one from `daybook add`.
Result<std::optional<Instant>> Hooks::unclaimedEntrySince(Conversation &conversation, Instant time)
{
    const auto project = projectOf(conversation);
    RETURN_IF_FAILED(project);
    const EntryFilter filter{.project = *project, .range = {.start = std::chrono::floor<std::chrono::seconds>(time)}};
    const auto page = Search(m_store, Caller::hook()).entries(filter, {.limit = 1});
    RETURN_IF_FAILED(page);
    if (page->entries.isEmpty())
        return std::optional<Instant>();

    const auto last = History(m_store, Caller::hook()).summary(page->entries.first().lastChange);
    if (!last && last.error().code != ErrorCode::NotFound)
        return last.error();
    const bool counts = last && last->change.time > time && last->change.action == Action::Add
                        && last->change.actor.role != Actor::Role::Hook
                        && !m_conversations.anotherSavedSince(conversation.key, last->change.time);
    return counts ? std::optional(last->change.time) : std::nullopt;
}

/// Saves a conversation's unsaved work, or drops it if the settings say so. After a failure it is still in its file.
Result<> Hooks::rescue(const QString &key, std::chrono::milliseconds timeout)
{
    const auto usualTimeout = m_store.database().setTimeout(timeout);
    const auto restore = qScopeGuard([&] { m_store.database().setTimeout(usualTimeout); });
    const auto lock = FileLock::acquire(m_conversations.folder() + u"/net.lock"_s, timeout);
    RETURN_IF_FAILED(lock);
    Conversation before = m_conversations.get(key);
    if (!before.hasUnsavedWork())
        return {};

    Record entry;
    if (m_settings.hasSafetyNet && !m_settings.isPaused) {
        const auto saved = unclaimedEntrySince(before, before.lastEdit);
        RETURN_IF_FAILED(saved);
        if (!*saved && !m_settings.excludes(*before.project)) {
            const auto written = safetynet::save(m_store, before, *before.project);
            RETURN_IF_FAILED(written);
            entry = *written;
        }
    }

    RETURN_IF_FAILED(m_conversations.update(key, [&](Conversation &conversation) {
        conversation.wasLastSavedBySafetyNet = entry.id != 0;
        if (conversation.wasLastSavedBySafetyNet) {
            conversation.safetyNetEntry = entry.uid.toString(QUuid::WithoutBraces);
            conversation.safetyNetChange = entry.lastChange;
            conversation.restartCount(m_now);
        }
        // What arrived while the store was written stays for the next time.
        if (conversation.work == before.work)
            conversation.forgetWork();
    }));
    return {};
}

/// Saves the work of conversations that crashed, this one before it was resumed too, or that ended while the store
/// could not be written.
Result<> Hooks::rescueAbandoned()
{
    m_conversations.prune(m_now - KeptAfterEnd);
    for (const Conversation &other : m_conversations.open()) {
        // A client holds one conversation at a time. Saving too early does no harm, as the entry is updated later.
        const bool isIdle = m_now - other.lastEvent > IdleUntilEnded;
        const bool isLeft = other.client == m_context.client || !processes::isRunning(other.client);
        if (other.hasUnsavedWork() && (other.hasEnded || isIdle || isLeft))
            RETURN_IF_FAILED(rescue(other.key, RescueTimeout));
        if (isIdle)
            RETURN_IF_FAILED(m_conversations.update(other.key, [](Conversation &idle) { idle.hasEnded = true; }));
    }
    return {};
}

} // namespace daybook
