#pragma once

#include "core/history/History.h"
#include "core/history/JointUndo.h"
#include "core/receipts/ReceiptFiles.h"

namespace daybook {

/// Something that a conversation was told or read.
struct ToldItem
{
    Telling telling;
    std::optional<Record> record; ///< As it stands now. A handoff has none.
    QString label;                ///< The fullLabel() of `record`.

    /// Such as `hint at reading src/queue.go`, or `brief, to a subagent`.
    QString reason() const;
};

/// What passed between Daybook and one conversation.
struct Receipt
{
    QString id;     ///< The client's session id.
    QString client; ///< Empty if it is known only by its changes, as when it ran on another machine.
    QString project;
    Instant started{};
    Instant lastActive{};
    bool isCut = false;           ///< The oldest of `told` are no longer kept.
    QList<ToldItem> told;         ///< Oldest first.
    QList<ChangeSummary> changes; ///< Oldest first.
    QString branch;
};

/// The conversations on a store, for the person. A caller sees only what concerns records that it may see.
class Receipts
{
public:
    Receipts(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)), m_files(store.path()) {}

    /// The last active first.
    Result<Page<Receipt>> list(Slice slice) const;
    /// `id` may also be the start of one, if no other starts that way.
    Result<Receipt> get(const QString &id) const;
    /// Reverts all of the conversation's changes that can be, as one change.
    Result<JointlyUndone> undo(const QString &id);

private:
    /// With neither `told` nor `changes`.
    Result<QList<Receipt>> outlines() const;
    Result<Receipt> find(const QString &id) const;
    Result<> fill(Receipt &receipt) const;

    Store &m_store;
    Caller m_caller;
    ReceiptFiles m_files;
};

} // namespace daybook
