#include "core/notes/Notes.h"

namespace daybook {

Result<Page<Record>> Notes::list(const std::optional<QString> &project, Slice slice, Order order) const
{
    return m_store.read([&](Connection &sql) -> Result<Page<Record>> {
        return listing::ofKind(sql, m_caller, Kind::Note, project, slice, order);
    });
}

Result<QStringList> Notes::projects() const
{
    return m_store.read(
        [&](Connection &sql) -> Result<QStringList> { return listing::projectsOf(sql, m_caller, Kind::Note); });
}

} // namespace daybook
