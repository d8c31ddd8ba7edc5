#include "core/journal/Journal.h"

#include "core/base/Names.h"
#include "core/base/Text.h"
#include "core/projects/OptOuts.h"
#include "core/records/Listing.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"
#include "core/records/Suggestion.h"
#include "core/search/Similar.h"

namespace daybook {
namespace {

constexpr auto RepeatWindow = 5min;
constexpr Fields NotedUnasked = Field::CreatedAt | Field::UpdatedAt | Field::Branch | Field::Commit | Field::Links;

std::optional<Record> recentTwin(Transaction &tx, const Content &entry)
{
    const KeyRange keys = keysOf(Kind::Entry, {entry.createdAt - RepeatWindow, entry.createdAt + 1s});
    for (const Record &twin : listing::entriesTitled(tx.sql(), tx.caller(), keys, entry.title)) {
        Content repeated = entry; // What it could not replace the first time waits as a suggestion.
        repeated.replaces.removeIf([&](const QUuid &uid) {
            return !twin.replaces.contains(uid) && mustSuggest(tx, records::byUid(tx.sql(), uid).value_or(Record()));
        });
        if (!(differingFields(twin, repeated) & ~NotedUnasked))
            return twin;
    }
    return std::nullopt;
}

QList<RecordId> idsWhere(Transaction &tx, KeyRange keys, const std::function<bool(const listing::Stub &)> &holds)
{
    QList<RecordId> ids;
    listing::forEachStub(tx.sql(), tx.caller(), keys, [&](const listing::Stub &stub) {
        if (holds(stub))
            ids.append(stub.id);
    });
    return ids;
}

Error noSuch(const QString &message, const QString &name)
{
    return {ErrorCode::NotFound, message.arg(oneLine(name, 80))};
}

Result<QList<QUuid>> uidsOf(Transaction &tx, const QList<RecordId> &ids)
{
    QList<QUuid> uids;
    for (const RecordId id : ids) {
        const Result<Record> record = liveRecord(tx.sql(), tx.caller(), id);
        RETURN_IF_FAILED(record);
        uids.append(record->uid);
    }
    return uids;
}

} // namespace

Result<AddedEntry> Journal::add(const Content &entry)
{
    return m_store.write(m_caller, Action::Add, [&](Transaction &tx) -> Result<AddedEntry> {
        const Result<Written> admitted = admitContent(tx, Kind::Entry, entry);
        RETURN_IF_FAILED(admitted);
        if (const auto twin = recentTwin(tx, admitted->record)) {
            AddedEntry repeat{*admitted};
            repeat.record = writeSparingConfirmed(
                tx, twin->replaces, admitted->record, [&twin](const Content &) { return *twin; }, &repeat.unreplaced);
            repeat.isRepeat = true;
            return repeat;
        }
        LikeEntries like = findLikeEntries(tx.sql(), m_caller, admitted->record);
        const Result<Written> added = addAdmitted(tx, Kind::Entry, *admitted);
        RETURN_IF_FAILED(added);
        return AddedEntry{*added, false, std::move(like.nearCopy), std::move(like.sameSubject)};
    });
}

Result<Changed> Journal::markReplaced(const QList<RecordId> &ids, RecordId successor)
{
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Changed> {
        const Result<QList<QUuid>> replaced = uidsOf(tx, ids);
        RETURN_IF_FAILED(replaced);
        return editRecords(tx, {successor}, [&](const Record &entry) {
            QList<QUuid> all = entry.replaces;
            all.removeIf([&](const QUuid &uid) { return replaced->contains(uid); });
            return Patch().set(&Content::replaces, all + *replaced);
        });
    });
}

Result<Changed> Journal::markCurrent(const QList<RecordId> &ids)
{
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Changed> {
        const Result<QList<QUuid>> current = uidsOf(tx, ids);
        RETURN_IF_FAILED(current);
        QList<RecordId> successors;
        for (const QUuid &uid : *current) {
            for (const Record &entry : relations::sources(tx.sql(), m_caller, relations::Type::Replaces, uid)) {
                if (!successors.contains(entry.id))
                    successors.append(entry.id);
            }
        }
        return editRecords(tx, successors, [&](const Record &entry) {
            QList<QUuid> rest = entry.replaces;
            rest.removeIf([&](const QUuid &uid) { return current->contains(uid); });
            return Patch().set(&Content::replaces, rest);
        });
    });
}

Result<Changed> Journal::removeProject(const QString &project)
{
    if (project.isEmpty())
        return Error{ErrorCode::Invalid, tr("Name the project whose entries should go.")};
    return m_store.write(m_caller, Action::Remove, [&](Transaction &tx) {
        // Where two spellings are in use, the person may mean only this one.
        const KeyRange keys = keysOf(Kind::Entry);
        QList<RecordId> ids = idsWhere(tx, keys, [&](const listing::Stub &entry) { return entry.project == project; });
        if (ids.isEmpty())
            ids = idsWhere(tx, keys, [&](const listing::Stub &entry) { return isSameProject(entry.project, project); });
        return trashRecords(tx, ids);
    });
}

Result<Changed> Journal::renameProject(const QString &from, const QString &to)
{
    if (from.isEmpty() || to.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, tr("A project needs a name.")};
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Changed> {
        const QList<RecordId> ids = idsWhere(tx, {0, keysOf(Kind::Project).last}, [&](const listing::Stub &record) {
            return isSameProject(record.project, from);
        });
        if (ids.isEmpty())
            return noSuch(tr("There is no project \"%1\"."), from);
        RETURN_IF_FAILED(checkContent(Kind::Project, {.title = to}, Field::Title));
        RETURN_IF_FAILED(carryOptOuts(tx.sql(), from, to));
        return editRecords(tx, ids, [&](const Record &record) {
            return Patch().set(record.kind == Kind::Project ? &Content::title : &Content::project, to);
        });
    });
}

Result<Changed> Journal::renameTag(const QString &from, const QString &to)
{
    if (cleanTags(Kind::Entry, {to}).size() != 1)
        return Error{ErrorCode::Invalid, tr("A tag needs a name, without commas.")};
    const auto isRenamed = [key = tagKey(from)](const QString &tag) { return tagKey(tag) == key; };
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Changed> {
        const QList<RecordId> ids = idsWhere(tx, keysOf(Kind::Entry), [&](const listing::Stub &entry) {
            return std::ranges::any_of(entry.tags, isRenamed);
        });
        if (ids.isEmpty())
            return noSuch(tr("No entry has the tag \"%1\"."), from);
        return editRecords(tx, ids, [&](const Record &entry) {
            QStringList tags = entry.tags;
            std::ranges::replace_if(tags, isRenamed, to);
            return Patch().set(&Content::tags, tags);
        });
    });
}

} // namespace daybook
