#pragma once

#include "core/capture/Worklog.h"

#include <functional>
#include <optional>

namespace daybook {

/// When and where a shell command ran, until git has been asked what it changed.
struct ShellRun
{
    QString folder;
    Instant start{};
    Instant end{};

    bool operator==(const ShellRun &) const = default;
};

/// What hooks remember of one conversation, from one event to the next.
struct Conversation
{
    QString key;                    ///< Derived from `id`, and safe as a file's name.
    QString id;                     ///< The client's session id.
    QString folder;                 ///< Where it was started or resumed.
    std::optional<QString> project; ///< Looked up when first needed.
    QString client;                 ///< The mark of the process that holds it.
    Instant lastEvent{};
    Instant turnStart{};
    bool hasEnded = false;
    bool wasCleared = false;   ///< And the conversation that follows has yet to get the handoff.
    bool hasHandedOff = false; ///< Since its last event.

    bool hasHadPrompt = false;
    Instant countStart{};   ///< The start, or the last capture or reminder.
    QList<Instant> prompts; ///< Those since `countStart`.
    Instant lastSave{};     ///< When it last wrote an entry.

    Worklog work;
    QList<ShellRun> shellRuns;

    bool needsRescue() const { return work.hasUnsavedWork() || !shellRuns.isEmpty(); }
    /// Starts the count again from `time`, at which an entry was saved.
    void restartCount(Instant time);
};

/// The conversations on one store, as a small file each in paths::stateFolder(). One that has ended with nothing
/// unsaved is archived without any text, so that it finds its entry again if it is resumed.
class Conversations
{
public:
    explicit Conversations(const QString &storePath);

    static QString keyOf(const QString &sessionId) { return ReceiptFiles::keyOf(sessionId); }
    const QString &folder() const { return m_folder; }

    /// A new conversation if the key is unknown or its file is damaged.
    Conversation get(const QString &key) const;
    /// Reads, changes and writes under a lock, since a conversation's tools run side by side. Keep `change` quick.
    Result<Conversation> update(const QString &key, const std::function<void(Conversation &)> &change) const;

    /// Those that have not been archived.
    QList<Conversation> open() const;
    /// Deletes those that were archived before `time`.
    void prune(Instant time) const;

private:
    QString pathOf(const QString &key, bool isArchived) const;

    QString m_folder;
};

} // namespace daybook
