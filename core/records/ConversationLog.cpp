#include "core/records/ConversationLog.h"

#include "core/records/ChangeLog.h"
#include "core/records/ChangeQueries.h"

namespace daybook::changelog {

QList<LoggedConversation> conversations(Connection &sql)
{
    QList<LoggedConversation> all;
    for (Rows rows = sql.query("SELECT conversation, min(time), max(time) FROM changes "
                               "WHERE conversation IS NOT NULL AND action != ? GROUP BY conversation",
                               Action::NameProject);
         rows.next();)
        all.append({rows.text(0), rows.time(1), rows.time(2)});
    return all;
}

QList<Change> ofConversation(Connection &sql, const Caller &caller, const QString &conversation)
{
    QList<Change> changes;
    for (Rows rows = sql.query("SELECT " + std::string(ChangeColumns)
                                   + " FROM changes c WHERE c.conversation = ? AND c.action != ? ORDER BY c.stamp",
                               conversation, Action::NameProject);
         rows.next();)
        changes.append(readChange(rows));
    changes.removeIf([&](const Change &change) { return recordsOf(sql, caller, change.id, {.limit = 1}).isEmpty(); });
    return changes;
}

void noteJointUndo(Connection &sql, ChangeId change, ChangeId undo)
{
    sql.execute("INSERT OR IGNORE INTO joint_undos VALUES(?, ?)", change, undo);
}

} // namespace daybook::changelog
