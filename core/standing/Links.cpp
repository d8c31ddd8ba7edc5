#include "core/standing/Links.h"

#include "core/base/Names.h"
#include "core/records/LinkText.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"
#include "core/records/Suggestion.h"
#include "core/search/IndexQuery.h"
#include "core/search/Terms.h"

#include <map>

namespace daybook::links {
namespace {

/// Of each kind, the newest.
constexpr qsizetype MostNamesakes = 50;

QList<Record> named(Connection &sql, const Caller &caller, const QString &key)
{
    QList<Record> all;
    for (const Kind kind : {Kind::Memory, Kind::Entry}) {
        const qsizetype most = all.size() + MostNamesakes;
        IndexQuery::term(nameTerm(key)).forEachRecord(sql, keysOf(kind), [&](Record &&record) {
            if (caller.sees(record) && linktext::namesOf(record).contains(key))
                all.append(std::move(record));
            return all.size() < most;
        });
    }
    return all;
}

std::optional<Record> byName(Connection &sql, const Caller &caller, const Record &from, const QString &key)
{
    const QString lastPart = linktext::lastPartOf(key);
    QList<Record> all = named(sql, caller, key);
    if (all.isEmpty() && lastPart != key)
        all = named(sql, caller, lastPart);
    if (all.isEmpty())
        all = relations::sources(sql, caller, relations::Type::WasNamed, relations::nameTarget(lastPart), MostNamesakes)
              + relations::sources(sql, caller, relations::Type::WasNamed, relations::nameTarget(key), MostNamesakes);
    all.removeIf([&from](const Record &record) { return record.id == from.id; });
    if (all.isEmpty())
        return std::nullopt;

    const QString folder = key.section(u'/', -2, -2);
    const auto fitness = [&](const Record &record) {
        const bool isInFolder =
            !folder.isEmpty() && all.size() > 1
            && linktext::keyOf(records::byUid(sql, record.parent).value_or(Record()).title) == folder;
        const bool isNear = record.project.isEmpty() || isSameProject(record.project, from.project);
        const bool isSibling = from.kind == Kind::Memory && record.kind == Kind::Memory && record.parent == from.parent;
        return std::tuple(isInFolder, record.isHidden == from.isHidden, isNear, isSibling, record.kind,
                          record.createdAt, record.uid);
    };
    return *std::ranges::max_element(all, {}, fitness);
}

std::optional<Record> targetOf(Connection &sql, const Caller &caller, const Record &from, const QString &key)
{
    const QUuid uid = linktext::boundTo(from, key);
    if (auto bound = uid.isNull() ? std::nullopt : records::byUid(sql, uid);
        bound && bound->isLive() && isWritten(bound->kind) && caller.sees(*bound))
        return bound;
    return byName(sql, caller, from, key);
}

std::optional<Record> byNumber(Connection &sql, const Caller &caller, const QString &key)
{
    const bool isNumber = std::ranges::all_of(key, [](QChar unit) { return unit >= u'0' && unit <= u'9'; });
    auto entry = isNumber ? records::byNumber(sql, Kind::Entry, key.toLongLong()) : std::nullopt;
    return entry && entry->isLive() && caller.sees(*entry) ? entry : std::nullopt;
}

Content withLinksBound(Transaction &tx, const Record &record)
{
    Caller caller = tx.caller();
    caller.seesPrivate |= record.isHidden;
    Content content = record;
    content.links.clear();
    for (const QString &key : linktext::keysIn(record)) {
        QUuid uid = linktext::boundTo(record, key);
        // The numbers in a file are those of another store.
        if (uid.isNull() && tx.action() != Action::Import)
            uid = byNumber(tx.sql(), caller, key).value_or(Record()).uid;
        if (uid.isNull())
            uid = byName(tx.sql(), caller, record, key).value_or(Record()).uid;
        if (!uid.isNull())
            linktext::bind(content, key, uid);
    }
    return content;
}

} // namespace

QList<Link> from(Connection &sql, const Caller &caller, const Record &record, qsizetype most)
{
    QList<Link> all;
    for (const QString &key : linktext::keysIn(record)) {
        if (auto target = all.size() < most ? targetOf(sql, caller, record, key) : std::nullopt)
            all.append({key, std::move(*target)});
    }
    return all;
}

QList<Record> to(Connection &sql, const Caller &caller, const Record &record, qsizetype most)
{
    QList<QUuid> targets = relations::formerNames(sql, record.id) << record.uid;
    for (const QString &key : linktext::namesOf(record))
        targets.append(relations::nameTarget(key));
    // Some mean a namesake, so more are read than are wanted.
    std::map<RecordId, Record, std::greater<>> candidates;
    for (const QUuid &target : std::as_const(targets)) {
        for (const Record &source : relations::sources(sql, caller, relations::Type::LinksTo, target, 4 * most))
            candidates.emplace(source.id, source);
    }

    QList<Record> all;
    for (const auto &candidate : candidates) {
        const Record &source = candidate.second;
        const auto leadsHere = [&](const QString &key) {
            const bool mayDo = linktext::boundTo(source, key) == record.uid
                               || targets.contains(relations::nameTarget(key))
                               || targets.contains(relations::nameTarget(linktext::lastPartOf(key)));
            return mayDo && targetOf(sql, caller, source, key).value_or(Record()).id == record.id;
        };
        if (all.size() < most && source.id != record.id && std::ranges::any_of(linktext::keysIn(source), leadsHere))
            all.append(source);
    }
    return all;
}

void Binder::recordWritten(const Record *before, const Record *after)
{
    if (!after || !isWritten(after->kind) || (before && before->title == after->title && before->body == after->body))
        return;
    if (!after->links.isEmpty() || after->body.contains(u"[[") || after->title.contains(u"[["))
        m_written.insert(after->id);
}

void Binder::complete(Transaction &tx)
{
    const Action action = tx.action();
    // Another program's numbers and names may be as old as its file.
    if (m_written.isEmpty() || (action != Action::Add && action != Action::Edit && action != Action::Import)
        || tx.actor().role == Actor::Role::Outside || tx.actor().role == Actor::Role::Merge)
        return;
    QList<RecordId> ids = std::exchange(m_written, {}).values();
    std::ranges::sort(ids);
    for (const RecordId id : std::as_const(ids)) {
        tx.pause();
        const auto record = records::byId(tx.sql(), id);
        if (record && record->isLive() && record->lastChange == tx.change() && !mustSuggest(tx, *record))
            tx.revise(*record, withLinksBound(tx, *record), record->state);
    }
    tx.projection().flush();
}

} // namespace daybook::links
