#pragma once

#include "core/records/Rules.h"
#include "core/records/Store.h"

namespace daybook {

/// A reason to look at a record again. Daybook changes nothing because of one.
struct Doubt
{
    enum class Type { FilesGone, Duplicate };

    Type type = Type::FilesGone;
    Record record;
    QStringList goneFiles;
    std::optional<Record> earlier; ///< The entry that says nearly the same.
};

/// Finds doubts among the current records that were written on purpose.
class Doubts
{
public:
    /// How far back each kind of doubt is looked for.
    static constexpr qint64 RecordsWithFiles = 500;
    static constexpr qint64 EntriesCompared = 200;
    /// The same words after longer than this are work that came up again.
    static constexpr std::chrono::days DuplicatesWithin{3};

    Doubts(Store &store, Caller caller) : m_store(store), m_caller(std::move(caller)) {}

    /// Files are looked for in this machine's checkouts, which may run git.
    Result<QList<Doubt>> list(const std::stop_token &stop = {}) const;
    /// It is not listed again on this machine, unless another file goes.
    Result<> dismiss(const Doubt &doubt);

private:
    Result<QList<Doubt>> goneFiles() const;
    Result<QList<Doubt>> duplicates(const std::stop_token &stop) const;

    Store &m_store;
    Caller m_caller;
};

} // namespace daybook
