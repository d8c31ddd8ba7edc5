#pragma once

#include "core/capture/Hinter.h"
#include "core/capture/Rescue.h"

namespace daybook {

/// What only the program around the hooks knows.
struct HookContext
{
    QString client; ///< The mark of the process that sent the event.
    /// Takes the name of one of Daybook's tools.
    std::function<bool(const QString &)> isReadOnlyTool;
    /// When the client is answered with silence in any case.
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    /// Does that at once.
    std::function<void()> answerWithSilence = [] {};
};

/// Answers one hook event, of any client.
class Hooks
{
public:
    Hooks(Store &store, HookContext context, HookEvent event);

    Result<HookReply> answer();
    /// What need not hold up the answer. Call it once that has been sent.
    Result<> finishUp();

private:
    Result<QString> contextToAdd();
    Result<QString> start();
    Result<> noteHandoff(const Conversation &source);
    Result<QString> startSubagent();
    Result<QString> prompt();
    Result<QString> answerSlashCommand();
    Result<QString> remindIfDue();
    Result<QString> hint();
    Result<> noteWork();
    Result<> noteEdit(const QString &path);
    Result<> noteCommand();
    Result<> finish();

    Result<> enter();
    Result<> update(const std::function<void(Conversation &)> &change);
    Result<QString> project();
    Result<bool> isExcludedFolder(const QString &folder);
    void logIfFailed(const Result<> &result) const;
    bool keepsWork() const { return m_settings.hasSafetyNet && !m_settings.isPaused && !m_isExcluded; }
    bool keepsHandoff() const { return keepsWork() && m_settings.hasHandoff; }

    HookContext m_context;
    HookEvent m_event;
    TimelyStore m_store;
    CaptureSettings m_settings = CaptureSettings::load();
    Conversations m_conversations;
    Instant m_now;
    Rescue m_rescue;
    Conversation m_conversation;
    QList<Record> m_hinted;
    bool m_isExcluded = false;
    bool m_isRescuePutOff = false;
};

} // namespace daybook
