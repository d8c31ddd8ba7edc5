#pragma once

#include "core/records/Store.h"
#include "core/records/TreeShape.h"
#include "core/standing/FileStates.h"

namespace daybook {

/// Another record, as a reply names it.
struct Mention
{
    RecordId id = 0;
    Kind kind = Kind::Entry;
    qint64 number = 0;
    QString label;     ///< Its title or the start of its text, on one line.
    Position position; ///< For a memory.
    QString link;      ///< For the target of a link, what stands in the brackets.

    /// `[42] Title`, `memory ["people", "Ada"]` or `note 3: text`.
    QString text() const;
};

/// What the rest of the store and the repository say about a record: whether it is still true, and what it is tied to.
struct Standing
{
    std::optional<Mention> successor;
    std::optional<Mention> current; ///< The end of its chain, if that is beyond the successor.
    QList<Mention> replaced;
    QList<FileState> files;
    qsizetype furtherFiles = 0; ///< Past those in `files`.

    // Only for a whole record.
    QList<Mention> links;
    QList<Mention> backlinks;
    bool hasMoreBacklinks = false;
    qsizetype suggestions = 0; ///< How many wait for the person.

    /// Its files with what has become of them, or empty.
    QString filesText() const;
    /// A line for each part that it has, for people.
    QStringList lines() const;
};

/// Gives records their Standing, with nothing that the caller may not see.
class Standings
{
public:
    enum class Depth { Listed, Whole };

    /// `folder` is where the caller works. Without one, nothing is claimed about files.
    Standings(Store &store, Caller caller, QString folder = {})
        : m_store(store), m_caller(std::move(caller)), m_folder(std::move(folder))
    {
    }

    /// One for each record. Listed records that have no files and are in no chain cost nothing.
    Result<QList<Standing>> of(const QList<Record> &records, Depth depth) const;
    Result<Standing> ofWhole(const Record &record) const;
    /// What `[[name]]` leads to in the text of `from`, which need not be stored.
    Result<Record> follow(Record from, const QString &name) const;

private:
    Store &m_store;
    Caller m_caller;
    QString m_folder;
};

Mention mentionOf(Connection &sql, const Record &record);
/// Each one's text(), with semicolons between them. A link is spelt out unless it is its target's name or number.
QString mentionsText(const QList<Mention> &mentions);

} // namespace daybook
