#include "core/journal/Journal.h"

#include "core/base/Folding.h"
#include "core/base/Text.h"
#include "core/projects/OptOuts.h"
#include "core/records/RecordTable.h"
#include "core/search/Similar.h"

namespace daybook {
namespace {

constexpr auto RepeatWindow = 5min;

std::optional<Record> recentTwin(Transaction &tx, const Content &entry)
{
    const KeyRange keys = keysOf(Kind::Entry, {entry.createdAt - RepeatWindow, entry.createdAt + 1s});
    for (const Record &twin :
         records::all(tx.sql(), "WHERE state = 0 AND sort_key BETWEEN ? AND ? AND title = ? AND body = ?", keys.first,
                      keys.last, entry.title, entry.body)) {
        if (tx.caller().sees(twin) && !(differingFields(twin, entry) & ~(Field::CreatedAt | Field::UpdatedAt)))
            return twin;
    }
    return std::nullopt;
}

Error noSuch(const QString &message, const QString &name)
{
    return {ErrorCode::NotFound, message.arg(oneLine(name, 80))};
}

} // namespace

Result<AddedEntry> Journal::add(const Content &entry)
{
    return m_store.write(m_caller, Action::Add, [&](Transaction &tx) -> Result<AddedEntry> {
        const Result<Written> admitted = admitContent(tx, Kind::Entry, entry);
        RETURN_IF_FAILED(admitted);
        AddedEntry added{*admitted};
        if (const auto twin = recentTwin(tx, added.record)) {
            added.record = *twin;
            added.isRepeat = true;
            return added;
        }
        added.similar = findSimilarEntry(tx.sql(), m_caller, added.record);
        added.record = tx.create(Kind::Entry, added.record);
        added.change = tx.change();
        return added;
    });
}

Result<Changed> Journal::removeProject(const QString &project)
{
    if (project.isEmpty())
        return Error{ErrorCode::Invalid, tr("Name the project whose entries should go.")};
    return m_store.write(m_caller, Action::Remove, [&](Transaction &tx) {
        return trashRecords(
            tx, tx.sql().column("SELECT id FROM records WHERE state = 0 AND +kind = ? AND project = ? AND hidden <= ?",
                                Kind::Entry, project, m_caller.seesPrivate));
    });
}

Result<Changed> Journal::renameProject(const QString &from, const QString &to)
{
    if (from.isEmpty() || to.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, tr("A project needs a name.")};
    return m_store.write(m_caller, Action::Edit, [&](Transaction &tx) -> Result<Changed> {
        const QList<RecordId> ids = tx.sql().column(
            "SELECT id FROM records WHERE state = 0 AND hidden <= ? AND iif(kind = ?, title, project) = ?",
            m_caller.seesPrivate, Kind::Project, from);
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
        QList<RecordId> ids;
        for (Rows rows = tx.sql().query(records::select("WHERE state = 0 AND +kind = ? AND tags != '' AND hidden <= ?"),
                                        Kind::Entry, m_caller.seesPrivate);
             rows.next();) {
            if (const Record entry = records::read(rows); std::ranges::any_of(entry.tags, isRenamed))
                ids.append(entry.id);
        }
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
