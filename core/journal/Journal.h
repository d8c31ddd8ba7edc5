#pragma once

#include "core/records/Records.h"

namespace daybook {

struct AddedEntry : Written
{
    bool isRepeat = false;         ///< It had just been added, so `record` is the earlier one.
    std::optional<Record> similar; ///< An existing entry that says nearly the same.
    QList<Record> sameSubject;     ///< Current entries that it may be meant to replace, the likeliest first.
};

/// What can be done to entries beyond what Records does to any record. Search lists them.
class Journal
{
public:
    /// The tag of entries that were captured rather than asked for.
    static QString autoCaptureTag() { return u"auto-capture"_s; }

    Journal(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// Adds an entry, unless the same one was added in the last five minutes.
    Result<AddedEntry> add(const Content &entry);

    /// Notes that `successor` replaces these entries.
    Result<Changed> markReplaced(const QList<RecordId> &ids, RecordId successor);
    /// Takes these entries out of the `replaces` of all others.
    Result<Changed> markCurrent(const QList<RecordId> &ids);
    /// Moves a project's entries to the trash.
    Result<Changed> removeProject(const QString &project);
    /// Renames a project in entries, notes and the names of repositories. An existing name merges the two.
    Result<Changed> renameProject(const QString &from, const QString &to);
    /// Renames a tag, in any case, in all entries. An existing name merges the two.
    Result<Changed> renameTag(const QString &from, const QString &to);

private:
    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
