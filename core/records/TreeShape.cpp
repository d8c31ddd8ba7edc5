#include "core/records/TreeShape.h"

#include "core/base/Json.h"
#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/records/RecordTable.h"
#include "core/records/Visibility.h"

#include <QSet>

namespace daybook::tree {
namespace {

/// How many levels there are below a memory, counted up to the limit.
qint64 heightBelow(Connection &sql, const QUuid &memory)
{
    return sql
        .value("WITH RECURSIVE below(uid, level) AS (SELECT ?, 0 UNION ALL SELECT records.uid, level + 1 FROM below "
               "JOIN records ON parent = below.uid WHERE "
                   + records::IsLive + " AND level < ?) SELECT max(level) FROM below",
               memory, limits::TreeDepth)
        .value_or(0);
}

} // namespace

std::optional<Record> child(Connection &sql, const QUuid &parent, const QString &name)
{
    // A store may hold two forms of one name from before they counted as the same.
    const QList<Record> named = namesakes(sql, parent, name);
    const auto exact = std::ranges::find(named, name, &Record::title);
    return named.isEmpty() ? std::nullopt : std::optional(exact == named.end() ? named.first() : *exact);
}

QList<Record> namesakes(Connection &sql, const QUuid &parent, const QString &name)
{
    QList<Record> named =
        records::all(sql, "INDEXED BY memories_by_name WHERE parent = ? AND name_key = ? AND " + records::IsLive,
                     parent, memoryNameKey(name));
    std::ranges::sort(named, std::less(),
                      [](const Record &memory) { return std::pair(memory.isHidden, memory.uid.toRfc4122()); });
    return named;
}

QList<Record> children(Connection &sql, const QUuid &parent)
{
    return records::all(sql, "WHERE parent = ? AND " + records::IsLive + " ORDER BY id", parent);
}

QList<Record> trashedChildren(Connection &sql, const QUuid &parent)
{
    return records::all(sql, "WHERE parent = ? AND " + records::IsInTrash, parent);
}

QList<RecordId> idsBelow(Connection &sql, const QUuid &parent)
{
    return sql.column(R"(WITH RECURSIVE below(id, uid) AS (SELECT id, uid FROM records WHERE parent = ?
        UNION SELECT r.id, r.uid FROM below b CROSS JOIN records r ON r.parent = b.uid) SELECT id FROM below)",
                      parent);
}

QList<Record> descendants(Connection &sql, const QUuid &parent)
{
    QList<Record> all = children(sql, parent);
    for (qsizetype next = 0; next < all.size(); ++next) {
        if (const QUuid uid = all[next].uid; uid != parent) // In the middle of a merge there may be a cycle.
            all += children(sql, uid);
    }
    return all;
}

QList<Record> ancestors(Connection &sql, const Content &memory)
{
    QList<Record> chain;
    QSet<QUuid> seen{QUuid()};
    for (QUuid uid = memory.parent; !seen.contains(uid); uid = chain.front().parent) {
        seen.insert(uid);
        const auto parent = records::byUid(sql, uid);
        if (!parent)
            break;
        chain.prepend(*parent);
    }
    return chain;
}

Position positionOf(Connection &sql, const Content &memory)
{
    Position position;
    for (const Record &ancestor : ancestors(sql, memory))
        position.append(ancestor.title);
    return position << memory.title;
}

Result<> checkPlace(Connection &sql, const Caller &caller, const Record &memory)
{
    const QString name = oneLine(memory.title, 80);
    const QList<Record> above = ancestors(sql, memory);
    if (!memory.parent.isNull()
        && (above.isEmpty() || above.back().kind != Kind::Memory || !above.back().isLive()
            || !caller.sees(above.back())))
        return Error{ErrorCode::Conflict, tr("The parent of \"%1\" is not available. Restore it first.").arg(name)};
    if (std::ranges::any_of(above, [&](const Record &ancestor) { return ancestor.id == memory.id; }))
        return Error{ErrorCode::Conflict, tr("\"%1\" cannot move below itself: that would make a cycle.").arg(name)};

    for (const Record &twin : namesakes(sql, memory.parent, memory.title)) {
        if (twin.id == memory.id)
            continue;
        const QString message =
            caller.sees(twin) ? tr("A memory named \"%1\" already exists there. Edit that one, or choose another name.")
                              : tr("The name \"%1\" is not available there. Choose another name.");
        return Error{ErrorCode::Conflict, message.arg(name)};
    }
    if (above.size() + 1 + heightBelow(sql, memory.uid) > limits::TreeDepth) {
        return Error{
            ErrorCode::Invalid,
            tr("The tree would be deeper than the limit of %1 levels. Choose a higher parent.").arg(limits::TreeDepth)};
    }
    return {};
}

QString privateName(const QString &name, int attempt)
{
    // Not translated, since two devices that repair one tree must choose the same name.
    constexpr qsizetype SuffixRoom = 24;
    return shortened(name, limits::NameCharacters - SuffixRoom)
           + (attempt == 1 ? u" (private)"_s : u" (private %1)"_s.arg(attempt));
}

QString describe(const Position &position)
{
    QStringList quoted;
    for (const QString &name : position)
        quoted.append(fromUtf8(dumpJson(name)));
    return u'[' + quoted.join(u", ") + u']';
}

} // namespace daybook::tree
