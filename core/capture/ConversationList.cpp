#include "core/capture/ConversationList.h"

#include "core/capture/Conversation.h"
#include "core/platform/Processes.h"

namespace daybook {
namespace {

QString taskOf(const Receipt &receipt, const Conversation &kept)
{
    if (const UserTask *task = kept.work.unfinished(); task && !task->goal.isEmpty())
        return task->goal;
    for (const ChangeSummary &summary : receipt.changes) {
        if (summary.firstRecord.kind == Kind::Entry && summary.change.action == Action::Add)
            return summary.firstRecord.title;
    }
    return kept.work.tasks.value(0).goal;
}

} // namespace

Result<Page<ListedConversation>> listConversations(Store &store, const Caller &caller, Slice slice)
{
    const Result<Page<Receipt>> receipts = Receipts(store, caller).list(slice);
    RETURN_IF_FAILED(receipts);
    const Conversations conversations(store.path());
    Page<ListedConversation> page{.total = receipts->total};
    for (const Receipt &receipt : receipts->items) {
        const Conversation kept = conversations.get(Conversations::keyOf(receipt.id));
        page.items.append({receipt, taskOf(receipt, kept),
                           !kept.client.isEmpty() && !kept.hasEnded && processes::isRunning(kept.client)});
    }
    return page;
}

} // namespace daybook
