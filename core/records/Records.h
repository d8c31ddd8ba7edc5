#pragma once

#include "core/records/Rules.h"
#include "core/records/Store.h"

namespace daybook {

/// Reads and writes records of any kind by their id. Each write is one change.
class Records
{
public:
    Records(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    Result<Record> get(RecordId id) const;
    Result<Record> get(Kind kind, qint64 number) const;
    /// Pinned records of every kind, newest first within a kind. With a project: its own and those with none.
    Result<QList<Record>> pinned(const std::optional<QString> &project, qint64 limit) const;

    /// A createdAt that is left at zero means now.
    Result<Written> add(Kind kind, const Content &content);
    /// A patch of `parent` moves a memory.
    Result<Written> edit(RecordId id, const Patch &patch);
    Result<Written> edit(Kind kind, qint64 number, const Patch &patch);
    /// Fails with ErrorCode::NotFound unless `lastChange` is still the record's last.
    Result<Written> editIfUnchanged(RecordId id, ChangeId lastChange, const Patch &patch);
    /// Applies to each record the patch that `patchFor` gives for it.
    Result<Changed> editEach(const QList<RecordId> &ids, const std::function<Patch(const Record &)> &patchFor);
    /// To the trash.
    Result<Changed> remove(const QList<RecordId> &ids);
    Result<Changed> remove(Kind kind, qint64 number);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
