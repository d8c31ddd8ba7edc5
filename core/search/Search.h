#pragma once

#include "core/records/Store.h"
#include "core/search/Query.h"

#include <stop_token>

namespace daybook {

/// Which entries to list. Everything that is given must hold. A plain list, with no word, tag or filter but for a
/// project and a period, leaves out entries with a `source` unless it would be empty without them.
struct EntryFilter
{
    QString query;                  ///< In the query syntax. Empty lists everything.
    std::optional<QString> project; ///< In any case. Empty text means entries with no project.
    QStringList tags;
    bool anyTag = false; ///< One of `tags` is enough.
    TimeRange range;

    bool operator==(const EntryFilter &) const = default;
};

struct EntryPage
{
    QList<Record> entries;
    bool hasMore = false;
    /// No entry has all the keywords. These are the best partial matches, best first, to be paged by offset.
    bool isPartial = false;
    /// Nothing was found, and the project may be misspelt, or something that was read as a filter was meant as text.
    /// Or a list has ended, and left imported entries out.
    QString advice;
    /// No entry has all the keywords, but a record of each of these other kinds does.
    QList<Kind> otherKinds;
    QString reading;       ///< How the query was read, in words.
    QStringList highlight; ///< Folded text to mark in the results, for matchSpans().

    /// Such as `A memory has all the keywords.`
    QString otherKindsText() const;
};

/// One result of recall.
struct Hit
{
    Record record;
    QStringList position;    ///< For a memory.
    QString passage;         ///< The part of the body that answers best.
    QList<qint64> standsFor; ///< The numbers of the entries that matched, and that this one replaces.
};

inline QList<Record> recordsOf(const QList<Hit> &hits)
{
    QList<Record> records;
    for (const Hit &hit : hits)
        records.append(hit.record);
    return records;
}

struct RecallRequest
{
    EntryFilter filter;       ///< Its query is the question. Dates in it are a preference; `range` is a filter.
    QString preferredProject; ///< Ranks a little higher.
    std::optional<Kind> kind; ///< Only this kind.
};

struct RecallPage
{
    QList<Hit> hits;
    bool hasMore = false;
    QStringList highlight;
};

/// Finds live records that the caller may see. A requested stop ends a search with ErrorCode::Cancelled.
class Search
{
public:
    Search(Store &store, Caller caller, std::stop_token stop = {})
        : m_store(store), m_caller(std::move(caller)), m_stop(std::move(stop))
    {
    }

    /// Every path that a typed one stands for: itself from the repository's root, and its earlier and later names.
    using FileNames = std::function<QStringList(const QString &)>;
    /// Makes `file:` filters follow renamed files.
    Search &following(FileNames names)
    {
        m_fileNames = std::move(names);
        return *this;
    }

    /// Entries that match all of the filter, newest first. `before`, the last key of a page, gives the next page.
    Result<EntryPage> entries(const EntryFilter &filter, Slice slice, std::optional<SortKey> before = {}) const;

    /// Records of one kind that match all of a query, newest first, with no partial matches.
    Result<QList<Record>> matching(Kind kind, const QString &query, qint64 limit) const
    {
        return matchingAll(kind, {.query = query}, limit);
    }
    /// The same for a whole filter. It includes imported history.
    Result<QList<Record>> matchingAll(Kind kind, const EntryFilter &filter, qint64 limit) const;
    /// How many that would give, without holding them.
    Result<qint64> count(Kind kind, const EntryFilter &filter, qint64 most) const;

    /// The entries, memories and notes that best answer a question in plain words, best first.
    Result<RecallPage> recall(const RecallRequest &request, Slice slice) const;

private:
    Result<Query> parse(const QString &text) const;
    Result<> forEach(Kind kind, const EntryFilter &filter, const std::function<bool(Record &&)> &visit) const;

    Store &m_store;
    Caller m_caller;
    std::stop_token m_stop;
    FileNames m_fileNames;
};

} // namespace daybook
