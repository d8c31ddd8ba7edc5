#pragma once

#include "core/base/Json.h"
#include "core/capture/Conversation.h"
#include "core/records/Store.h"
#include "core/settings/CaptureSettings.h"

namespace daybook {

/// What only the program around the hooks knows.
struct HookContext
{
    QString client; ///< The mark of the process that sent the event.
    /// Takes the name of one of Daybook's tools.
    std::function<bool(const QString &)> isReadOnlyTool;
};

/// Answers one of Claude Code's hook events. It takes as long as the store needs: the program keeps the deadline.
class Hooks
{
public:
    Hooks(Store &store, HookContext context);

    /// What to print, which is mostly nothing. An event that is not known is ignored.
    Result<QString> answer(const Json &event);

private:
    Result<QString> start(const Json &event);
    Result<QString> withWarning(const Result<QString> &brief) const;
    void logAtStart(const Error &error) const;
    Result<QString> prompt(const Json &event);
    QString permit(const Json &event) const;
    Result<> noteTool(const Json &event);
    Result<> noteAnswer(const Json &event);
    Result<> finish(const Json &event, bool hasEnded);

    Result<> enter(const Json &event, bool isStartOrResume = false);
    Result<> update(const std::function<void(Conversation &)> &change);
    Result<QString> projectOf(Conversation &conversation);
    Result<bool> isExcludedFolder(const QString &folder);
    bool keepsWork() const { return m_settings.hasSafetyNet && !m_settings.isPaused && !m_isExcluded; }

    bool isReminderDue() const;
    Result<std::optional<Instant>> unclaimedEntrySince(Conversation &conversation, Instant time);
    Result<> rescue(const QString &key, std::chrono::milliseconds timeout);
    Result<> rescueAbandoned();

    Store &m_store;
    HookContext m_context;
    CaptureSettings m_settings = CaptureSettings::load();
    Conversations m_conversations;
    Instant m_now;
    Conversation m_conversation;
    bool m_isExcluded = false;
};

} // namespace daybook
