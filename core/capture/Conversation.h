#pragma once

#include "core/base/Result.h"
#include "core/time/Clock.h"

#include <functional>
#include <optional>

namespace daybook {

/// What the safety net records of a conversation. Secrets are masked before text is put here.
struct Work
{
    QString goal;
    QString branch;
    QStringList files;
    QString answer;

    bool operator==(const Work &) const = default;
};

/// What hooks remember of one Claude Code conversation, from one event to the next.
struct Conversation
{
    QString key;                    ///< Derived from the session's id, and safe as a file's name.
    QString folder;                 ///< Where it was started or resumed.
    std::optional<QString> project; ///< Looked up when first needed.
    QString client;                 ///< The mark of the process that holds it.
    Instant lastEvent{};
    bool hasEnded = false;

    bool hasHadPrompt = false;
    Instant countStart{};   ///< The start, or the last capture or reminder.
    QList<Instant> prompts; ///< Those since `countStart`.
    Instant lastSave{};     ///< When it last wrote an entry through a tool.

    Work work; ///< What no entry holds yet.
    bool wantsNewGoal = true;
    Instant lastEdit{};
    QString safetyNetEntry;               ///< The uid of the entry that the safety net made.
    qint64 safetyNetChange = 0;           ///< The safety net's last change to it.
    bool wasLastSavedBySafetyNet = false; ///< Nothing was saved in any other way since.

    /// Edited files, or an answer that came after the safety net's entry and completes it.
    bool hasUnsavedWork() const { return !work.files.isEmpty() || (wasLastSavedBySafetyNet && !work.answer.isEmpty()); }
    /// Starts the count again from `time`, at which an entry was saved.
    void restartCount(Instant time);
    void forgetWork();
};

/// The conversations on one store, as a small file each in paths::stateFolder(). One that has ended with nothing
/// unsaved is archived without any text, so that it finds its entry again if it is resumed.
class Conversations
{
public:
    explicit Conversations(const QString &storePath);

    static QString keyOf(const QString &sessionId);
    const QString &folder() const { return m_folder; }

    /// A new conversation if the key is unknown or its file is damaged.
    Conversation get(const QString &key) const;
    /// Reads, changes and writes under a lock, since a conversation's tools run side by side. Keep `change` quick.
    Result<Conversation> update(const QString &key, const std::function<void(Conversation &)> &change) const;

    /// Those that have not been archived.
    QList<Conversation> open() const;
    /// Whether a conversation other than `key` saved an entry at or after `time`.
    bool anotherSavedSince(const QString &key, Instant time) const;
    /// Deletes those that were archived before `time`.
    void prune(Instant time) const;

private:
    QString pathOf(const QString &key, bool isArchived) const;

    QString m_folder;
};

} // namespace daybook
