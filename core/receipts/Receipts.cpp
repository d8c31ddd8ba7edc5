#include "core/receipts/Receipts.h"

#include "core/base/Text.h"
#include "core/history/Label.h"
#include "core/records/ConversationLog.h"
#include "core/records/RecordTable.h"

namespace daybook {
namespace {

constexpr qsizetype ShortestIdStart = 4;

QString occasionText(const Telling &telling)
{
    switch (telling.occasion) {
    case Occasion::Brief:
        return tr("brief");
    case Occasion::Handoff:
        return tr("handoff");
    case Occasion::Prompt:
        return tr("hint at a prompt");
    case Occasion::File:
        return tr("hint at reading %1").arg(telling.detail);
    case Occasion::Failure:
        return tr("hint at a failed command");
    case Occasion::Tool:
    case Occasion::Command:
    case Occasion::Compaction:
        break;
    }
    return tr("shown by %1").arg(telling.detail);
}

} // namespace

QString ToldItem::reason() const
{
    return telling.agent.isEmpty() ? occasionText(telling) : tr("%1, to a subagent").arg(occasionText(telling));
}

Result<QList<Receipt>> Receipts::outlines() const
{
    QHash<QString, Receipt> byId;
    for (const auto &[file, last] : m_files.headings())
        byId.insert(file.conversation, {file.conversation, file.client, file.project, file.started, last, file.isCut});
    RETURN_IF_FAILED(m_store.read([&byId](Connection &sql) -> Result<> {
        for (const changelog::LoggedConversation &logged : changelog::conversations(sql)) {
            Receipt &receipt = byId[logged.id];
            receipt.started = receipt.id.isEmpty() ? logged.first : std::min(receipt.started, logged.first);
            receipt.lastActive = std::max(receipt.lastActive, logged.last);
            receipt.id = logged.id;
        }
        return {};
    }));
    QList<Receipt> all = byId.values();
    std::ranges::sort(all, std::greater(), [](const Receipt &each) { return std::tie(each.lastActive, each.id); });
    return all;
}

Result<Receipt> Receipts::find(const QString &id) const
{
    Result<QList<Receipt>> all = outlines();
    RETURN_IF_FAILED(all);
    if (const auto exact = std::ranges::find(*all, id, &Receipt::id); exact != all->end())
        return *exact;
    all->removeIf([&id](const Receipt &each) { return id.size() < ShortestIdStart || !each.id.startsWith(id); });
    if (all->size() == 1)
        return all->first();
    if (all->isEmpty()) {
        return Error{ErrorCode::NotFound,
                     tr("Conversation \"%1\" not found. `daybook conversations` lists them.").arg(oneLine(id, 80))};
    }
    return Error{ErrorCode::Invalid, tr("%1 conversations start with \"%2\". Give more of the id.")
                                         .arg(QString::number(all->size()), oneLine(id, 80))};
}

Result<> Receipts::fill(Receipt &receipt) const
{
    const ReceiptFile file = m_files.get(receipt.id);
    receipt.branch = file.branch;
    const auto changes = m_store.read([&](Connection &sql) -> Result<QList<Change>> {
        for (const Telling &telling : file.tellings) {
            if (telling.occasion == Occasion::Handoff)
                receipt.told.append({telling});
            const auto record = telling.uid.isNull() ? std::nullopt : records::byUid(sql, telling.uid);
            if (record && record->hasText() && m_caller.sees(*record))
                receipt.told.append({telling, record, fullLabel(sql, m_caller, *record)});
        }
        return changelog::ofConversation(sql, m_caller, receipt.id);
    });
    RETURN_IF_FAILED(changes);
    for (const Change &change : *changes) {
        const Result<ChangeSummary> summary = History(m_store, m_caller).summary(change.id);
        RETURN_IF_FAILED(summary);
        receipt.changes.append(*summary);
        if (receipt.project.isEmpty() && receipt.client.isEmpty())
            receipt.project = summary->firstRecord.project;
    }
    return {};
}

Result<Page<Receipt>> Receipts::list(Slice slice) const
{
    const Result<QList<Receipt>> all = outlines();
    RETURN_IF_FAILED(all);
    Page<Receipt> page{all->mid(slice.offset, slice.limit), all->size()};
    for (Receipt &receipt : page.items)
        RETURN_IF_FAILED(fill(receipt));
    return page;
}

Result<Receipt> Receipts::get(const QString &id) const
{
    Result<Receipt> receipt = find(id);
    RETURN_IF_FAILED(receipt);
    RETURN_IF_FAILED(fill(*receipt));
    return receipt;
}

Result<JointlyUndone> Receipts::undo(const QString &id)
{
    const Result<Receipt> receipt = find(id);
    RETURN_IF_FAILED(receipt);
    return undoConversation(m_store, m_caller, receipt->id);
}

} // namespace daybook
