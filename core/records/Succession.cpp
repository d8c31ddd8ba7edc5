#include "core/records/Succession.h"

#include "core/records/RecordTable.h"
#include "core/records/Relations.h"

#include <QSet>

namespace daybook::succession {
namespace {

using NextEntries = std::function<QList<Record>(const Record &)>;

bool isOlder(const Record &a, const Record &b)
{
    return std::tie(a.createdAt, a.uid) < std::tie(b.createdAt, b.uid);
}

/// Between rival successors, the person's word counts first.
bool countsLess(const Record &a, const Record &b)
{
    return a.isConfirmed != b.isConfirmed ? b.isConfirmed : isOlder(a, b);
}

QList<Record> claimants(Connection &sql, const Caller &caller, const Record &entry)
{
    return entry.mayBeReplaced && entry.kind == Kind::Entry
               ? relations::sources(sql, caller, relations::Type::Replaces, entry.uid)
               : QList<Record>();
}

/// Calls `visit` once with `start` and with each entry that it leads to, and what follows that.
void walk(const Record &start, const NextEntries &next, const std::function<void(const Record &, bool isEnd)> &visit)
{
    QSet<QUuid> seen{start.uid};
    for (QList<Record> waiting{start}; !waiting.isEmpty();) {
        const Record entry = waiting.takeLast();
        const QList<Record> following = next(entry);
        visit(entry, following.isEmpty());
        for (const Record &each : following) {
            if (!seen.contains(each.uid))
                waiting.append(each);
            seen.insert(each.uid);
        }
    }
}

/// The entry, and all that claim to replace it, at any remove.
QSet<QUuid> withClaimants(Connection &sql, const Caller &caller, const Record &entry)
{
    QSet<QUuid> all;
    walk(
        entry, [&](const Record &each) { return claimants(sql, caller, each); },
        [&all](const Record &each, bool) { all.insert(each.uid); });
    return all;
}

/// Every circle has a step from a newer entry to an older one. Those steps do not count.
bool doesReplace(Connection &sql, const Caller &caller, const Record &successor, const Record &entry)
{
    return isOlder(entry, successor) || !withClaimants(sql, caller, successor).contains(entry.uid);
}

QList<Record> successors(Connection &sql, const Caller &caller, const Record &entry)
{
    QList<Record> all = claimants(sql, caller, entry);
    all.removeIf([&](const Record &claimant) { return !doesReplace(sql, caller, claimant, entry); });
    return all;
}

QList<Record> successorAndCurrent(Connection &sql, const Caller &caller, const Record &entry, QList<Record> claims)
{
    claims.removeIf([&](const Record &claimant) { return !doesReplace(sql, caller, claimant, entry); });
    if (claims.isEmpty())
        return {};
    const Record &successor = *std::ranges::max_element(claims, countsLess);
    if (std::ranges::none_of(claims, &Record::mayBeReplaced))
        return {successor};
    const Record current = currentOf(sql, caller, entry);
    return current.id == successor.id ? QList{successor} : QList{successor, current};
}

} // namespace

std::optional<Record> successorOf(Connection &sql, const Caller &caller, const Record &entry)
{
    const QList<Record> all = successors(sql, caller, entry);
    return all.isEmpty() ? std::nullopt : std::optional(*std::ranges::max_element(all, countsLess));
}

bool isReplaced(Connection &sql, const Caller &caller, const Record &entry)
{
    if (!entry.mayBeReplaced || entry.kind != Kind::Entry)
        return false;
    return relations::hasNewerSource(sql, caller, relations::Type::Replaces, entry)
           || !successors(sql, caller, entry).isEmpty();
}

Record currentOf(Connection &sql, const Caller &caller, const Record &entry)
{
    if (!entry.mayBeReplaced)
        return entry;
    std::optional<Record> newest;
    walk(
        entry, [&](const Record &each) { return successors(sql, caller, each); },
        [&newest](const Record &each, bool isEnd) {
            if (isEnd && (!newest || countsLess(*newest, each)))
                newest = each;
        });
    return newest.value_or(entry);
}

QList<QList<Record>> successorsAndCurrent(Connection &sql, const Caller &caller, const QList<Record> &records)
{
    QList<RecordId> named;
    for (const Record &record : records) {
        if (record.mayBeReplaced && record.kind == Kind::Entry)
            named.append(record.id);
    }
    QHash<QUuid, QList<Record>> claims;
    if (!named.isEmpty()) {
        for (const Record &claimant : relations::sourcesOfAny(sql, caller, relations::Type::Replaces, named)) {
            for (const QUuid &uid : claimant.replaces)
                claims[uid].append(claimant);
        }
    }
    QList<QList<Record>> all;
    for (const Record &record : records)
        all.append(record.kind == Kind::Entry ? successorAndCurrent(sql, caller, record, claims.value(record.uid))
                                              : QList<Record>());
    return all;
}

QList<Record> replacedBy(Connection &sql, const Caller &caller, const Record &entry)
{
    QList<Record> all;
    for (const QUuid &uid : entry.replaces) {
        auto old = records::byUid(sql, uid);
        if (old && old->isLive() && old->kind == Kind::Entry && caller.sees(*old)
            && doesReplace(sql, caller, entry, *old))
            all.append(std::move(*old));
    }
    return all;
}

Result<> checkNoCircle(Connection &sql, const Caller &caller, const Record &entry, const QList<QUuid> &replaced)
{
    if (replaced.contains(entry.uid))
        return Error{ErrorCode::Invalid, tr("An entry cannot replace itself.")};
    const QSet<QUuid> later = replaced.isEmpty() ? QSet<QUuid>() : withClaimants(sql, caller, entry);
    for (const QUuid &uid : replaced) {
        if (later.contains(uid)) {
            return Error{ErrorCode::Invalid,
                         tr("Entry %1 cannot replace entry %2, which comes after it: that would make a circle. To go "
                            "back to an earlier decision, add an entry that replaces the latest.")
                             .arg(entry.number)
                             .arg(records::byUid(sql, uid).value().number)};
        }
    }
    return {};
}

} // namespace daybook::succession
