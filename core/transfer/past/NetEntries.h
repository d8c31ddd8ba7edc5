#pragma once

#include "core/storage/Connection.h"
#include "core/transfer/past/Tasks.h"

#include <QMultiHash>

namespace daybook::past {

/// The entries that the safety net made, so that no conversation is told twice. They are never changed here, since the
/// next conversation's handoff is read from them.
class NetEntries
{
public:
    explicit NetEntries(Connection &sql);

    /// Takes the turns out of `tasks` that an entry of the net holds, and leaves a task none if little else is in it.
    /// If the person purged or hid that entry, no task keeps any.
    void removeCovered(const QString &conversation, const Place &place, QList<ConversationTask> &tasks) const;

private:
    /// As the net left it, whatever became of it since.
    struct NetEntry
    {
        Instant time{};
        QString text; ///< With white space simplified.
        bool isWithheld = false;
    };

    static bool isOf(const NetEntry &entry, const Place &place, const QList<ConversationTask> &tasks);
    static void removeCoveredBy(const NetEntry &entry, QList<ConversationTask> &tasks);

    QMultiHash<QString, NetEntry> m_byConversation;
    QMultiHash<QString, NetEntry> m_byProject; ///< Those that do not name their conversation.
};

} // namespace daybook::past
