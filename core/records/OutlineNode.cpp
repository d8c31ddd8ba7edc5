#include "core/records/OutlineNode.h"

#include "core/base/Text.h"
#include "core/records/Visibility.h"

namespace daybook {
namespace {

constexpr qsizetype OpeningLength = 100;

QList<OutlineNode> outlineWhere(Connection &sql, const Caller &caller, std::string_view column, const QUuid &value)
{
    const std::string table = records::visibleRecords(caller);
    const std::string query = "SELECT id, uid, parent, title, substr(body, 1, 200) b, author, coalesce(updated_at, "
                              "created_at) t, count, last, "
                              "(SELECT count(*) FROM "
                              + table + " WHERE parent = node.uid AND " + records::IsLive
                              + ") c, private, pinned, coalesce(json_extract(more, '$.confirmed'), 0) f "
                                "FROM (SELECT * FROM "
                              + table + " WHERE " + records::IsLive + " AND " + std::string(column)
                              + " = ?) node LEFT JOIN accesses ON record = id";
    QList<OutlineNode> nodes;
    for (Rows rows = sql.query(query, value); rows.next();) {
        nodes.append({.id = rows.integer(0),
                      .uid = rows.uuid(1),
                      .parent = rows.uuid(2),
                      .name = rows.text(3),
                      .opening = oneLine(rows.text(4), OpeningLength),
                      .author = rows.text(5),
                      .changedAt = rows.time(6),
                      .access = accesses::read(rows, 7),
                      .childCount = rows.integer(9),
                      .isPrivate = rows.integer(10) != 0,
                      .isPinned = rows.integer(11) != 0,
                      .isConfirmed = rows.integer(12) != 0});
    }
    return nodes;
}

} // namespace

QList<OutlineNode> outlineBelow(Connection &sql, const Caller &caller, const QUuid &parent)
{
    return outlineWhere(sql, caller, "parent", parent);
}

std::optional<OutlineNode> outlineOf(Connection &sql, const Caller &caller, const QUuid &memory)
{
    const QList<OutlineNode> found = outlineWhere(sql, caller, "uid", memory);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

} // namespace daybook
