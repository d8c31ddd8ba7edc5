#pragma once

#include "core/records/Caller.h"
#include "core/storage/Connection.h"

#include <array>
#include <map>

namespace daybook {

/// What live records are counted by. The numbers are part of the store's format.
enum class Facet {
    Kind = 0,     ///< Named by kindName().
    Project = 1,  ///< Entries, by project.
    Tag = 2,      ///< Entries, by tag as it is spelt.
    Children = 3, ///< Memories, by their parent's uid.
};

struct NamedCount
{
    QString name;
    qint64 count = 0;
    bool operator==(const NamedCount &) const = default;
};

/// The `counts` table, which is kept up to date so that nothing has to be recounted.
namespace counts {

qint64 ofKind(Connection &sql, const Caller &caller, Kind kind);
qint64 ofChildren(Connection &sql, const Caller &caller, const QUuid &parent);
/// Largest first, then by name.
QList<NamedCount> all(Connection &sql, const Caller &caller, Facet facet);
/// Staged records are counted apart until this.
void publishStaged(Connection &sql);

} // namespace counts

/// Gathers one transaction's effect on the counts and writes it once.
class CountChanges
{
public:
    void add(const Record &record, int sign);
    void flush(Connection &sql);

private:
    using Difference = std::array<qint64, 4>; ///< Shown and hidden, then the same of staged records.

    std::map<std::pair<Facet, QString>, Difference> m_differences;
};

} // namespace daybook
