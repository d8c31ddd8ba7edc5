#include "core/notes/Notes.h"
#include "core/base/Text.h"
#include "core/records/Transaction.h"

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

Result<Written> Notes::turnIntoEntry(RecordId note)
{
    constexpr qsizetype LongestTitle = 120;
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Written> {
        const Result<Record> found = liveRecord(tx.sql(), m_caller, note);
        RETURN_IF_FAILED(found);
        Content entry = *found;
        entry.createdAt = {};
        entry.updatedAt.reset();
        const QString first = found->body.section(u'\n', 0, 0);
        entry.title = oneLine(first, LongestTitle);
        entry.body = first.size() > LongestTitle ? found->body : found->body.section(u'\n', 1).trimmed();
        Result<Written> added = addRecord(tx, Kind::Entry, entry);
        RETURN_IF_FAILED(added);
        RETURN_IF_FAILED(trashRecords(tx, {note}));
        return added;
    });
}

} // namespace daybook
