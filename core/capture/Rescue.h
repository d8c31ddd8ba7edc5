#pragma once

#include "core/capture/Conversation.h"
#include "core/capture/TimelyStore.h"
#include "core/settings/CaptureSettings.h"

namespace daybook {

/// Gets conversations' unsaved work into the store, or drops it if the settings say so. After a failure it is still in
/// its conversation's file.
class Rescue
{
public:
    Rescue(TimelyStore &store, const CaptureSettings &settings, Instant now)
        : m_store(store), m_settings(settings), m_conversations(store.path()), m_now(now)
    {
    }

    /// Notes the files that the conversation's shell commands changed. If git is slow, that is left for later.
    Result<> noteShellEdits(const QString &key);
    Result<> save(const QString &key);
    /// Saves the work of conversations that crashed, or that ended while the store could not be written. `client` holds
    /// the one that is starting.
    Result<> saveAbandoned(const QString &client);
    /// Takes the text out of conversations that nobody will come back to.
    Result<> expire();

private:
    Result<Conversation> withOwnSaves(Store &store, const Conversation &conversation);
    Result<> saveEdits(Store &store, const Conversation &conversation, const UserTask &task, const Edits &edits);

    TimelyStore &m_store;
    const CaptureSettings &m_settings;
    Conversations m_conversations;
    Instant m_now;
};

} // namespace daybook
