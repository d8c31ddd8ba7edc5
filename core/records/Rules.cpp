#include "core/records/Rules.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/records/FieldText.h"
#include "core/records/Listing.h"
#include "core/records/ProjectSpelling.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"
#include "core/records/Succession.h"
#include "core/records/Suggestion.h"
#include "core/records/TreeShape.h"

namespace daybook {
namespace {

constexpr qint64 MostPinsRead = 100;

/// Cleans, checks and masks the given fields. Returns how many secrets it masked.
Result<int> admitFields(const Caller &caller, Kind kind, Content &content, Fields fields)
{
    if (fields.testFlag(Field::Tags))
        content.tags = cleanTags(kind, content.tags);
    if (fields.testFlag(Field::Body) && kind == Kind::Note)
        content.body = content.body.trimmed();
    if (fields.testFlag(Field::Status))
        content.status = content.status.trimmed().toLower();
    if (fields.testFlag(Field::Status) && content.status == u"none")
        content.status.clear();
    RETURN_IF_FAILED(checkContent(kind, content, fields));
    RETURN_IF_FAILED(checkGivenValues(kind, content, fields));
    if (!caller.actor.isAutomatic())
        return 0;

    int masked = 0;
    forEachField([&]<typename T>(const FieldSpec<T> &spec) {
        if (!fields.testFlag(spec.field))
            return;
        if constexpr (std::is_same_v<T, QString>) {
            masked += maskSecrets(content.*spec.member);
        } else if constexpr (std::is_same_v<T, QStringList>) {
            for (QString &element : content.*spec.member)
                masked += maskSecrets(element);
        }
    });
    return masked;
}

Result<> checkMaySet(const Caller &caller, Fields fields)
{
    if (!caller.actor.isAutomatic() || !fields.testAnyFlags(PersonsFields))
        return {};
    return Error{ErrorCode::Invalid, tr("Only the person can change whether a record is %1.")
                                         .arg(fieldName(eachOf(fields & PersonsFields).first()))};
}

/// Pins are in every brief, so an agent's must leave room for the rest.
Result<> checkMayPin(Transaction &tx, const Content &content)
{
    if (!tx.caller().actor.isAutomatic())
        return {};
    QStringList names;
    for (const Record &pinned : listing::pinned(tx.sql(), tx.caller(), content.project, MostPinsRead)) {
        const QString label = oneLine(pinned.label(), 40);
        if (!succession::isReplaced(tx.sql(), tx.caller(), pinned))
            names << (pinned.kind == Kind::Entry ? u"[%1] %2"_s.arg(QString::number(pinned.number), label)
                                                 : u"%1 \"%2\""_s.arg(pinned.kindName(), label));
    }
    if (names.size() < limits::PinnedForAgents)
        return {};
    return Error{ErrorCode::Conflict,
                 tr("Nothing was saved: the brief has %1 pinned records, and you can pin only up to the limit of %2. "
                    "Unpin one first, or leave out pinned. They are: %3.")
                     .arg(QString::number(names.size()), QString::number(limits::PinnedForAgents),
                          names.first(limits::PinnedForAgents).join(u"; "))};
}

/// The caller gave the whole list as it knows it.
void keepUnseenReplaced(Transaction &tx, const Record &record, QList<QUuid> &replaces)
{
    const QList<QUuid> known = relations::withoutUnseen(tx.sql(), tx.caller(), record).replaces;
    QList<QUuid> kept = record.replaces;
    kept.removeIf([&](const QUuid &uid) { return known.contains(uid) && !replaces.contains(uid); });
    for (const QUuid &uid : std::as_const(replaces)) {
        if (!kept.contains(uid))
            kept.append(uid);
    }
    replaces = kept;
}

/// A suggestion's text must stay out of sync wherever its record's does.
void moveSuggestions(Transaction &tx, const Record &record)
{
    for (const RecordId id : relations::sourceIds(tx.sql(), relations::Type::Concerns, record.uid)) {
        const Record suggestion = records::byId(tx.sql(), id).value();
        tx.revise(suggestion, Patch().set(&Content::project, record.project).appliedTo(suggestion), suggestion.state);
    }
}

bool mustSuggestBelow(Transaction &tx, const Record &memory)
{
    return tx.caller().actor.isAutomatic()
           && std::ranges::any_of(tree::descendants(tx.sql(), memory.uid), [&tx](const Record &each) {
                  return tx.caller().sees(each) && mustSuggest(tx, each);
              });
}

/// The record, and for a memory all below it.
Result<QList<Record>> removedWith(Transaction &tx, const Record &record)
{
    QList<Record> all{record};
    if (record.kind == Kind::Memory)
        all += tree::descendants(tx.sql(), record.uid);
    for (const Record &each : std::as_const(all)) {
        if (each.isStaged && !tx.caller().seesStaged)
            return busyWithLongWork();
        if (!tx.caller().sees(each)) {
            return Error{ErrorCode::Conflict,
                         tr("Removing \"%1\" is not available here. The person can remove it in the "
                            "Daybook window.")
                             .arg(oneLine(record.title, 80))};
        }
    }
    return all;
}

} // namespace

Result<Written> admitContent(const Transaction &tx, Kind kind, Content content)
{
    RETURN_IF_FAILED(checkMaySet(tx.caller(), differingFields({}, content)));
    if (content.createdAt == Instant())
        content.createdAt = tx.now();
    const Result<int> masked = admitFields(tx.caller(), kind, content, ~Fields());
    RETURN_IF_FAILED(masked);
    Written admitted{.maskedSecrets = *masked};
    admitted.record.content() = std::move(content);
    return admitted;
}

Result<Record> liveRecord(Connection &sql, const Caller &caller, RecordId id)
{
    if (auto record = records::byId(sql, id); record && record->isLive() && caller.sees(*record))
        return std::move(*record);
    return Error{ErrorCode::NotFound, tr("That record no longer exists. It may be in the trash.")};
}

Result<Record> liveRecord(Connection &sql, const Caller &caller, Kind kind, qint64 number)
{
    auto record = records::byNumber(sql, kind, number);
    const State state = record && caller.sees(*record) ? record->state : State::Absent;
    if (state == State::Live)
        return std::move(*record);
    QString name = kindName(kind);
    name[0] = name[0].toUpper();
    const QString advice =
        isInTrash(state) ? tr("It is in the trash.") : tr("List or search to see the ids that exist.");
    return Error{ErrorCode::NotFound, tr("%1 %2 not found. %3").arg(name, QString::number(number), advice)};
}

Result<Written> addRecord(Transaction &tx, Kind kind, const Content &content)
{
    Result<Written> admitted = admitContent(tx, kind, content);
    RETURN_IF_FAILED(admitted);
    return addAdmitted(tx, kind, std::move(*admitted));
}

Result<Written> addAdmitted(Transaction &tx, Kind kind, Written admitted)
{
    admitted.record.project = projectAsSpelt(tx.sql(), tx.caller(), kind, admitted.record.project);
    if (admitted.record.isPinned)
        RETURN_IF_FAILED(checkMayPin(tx, admitted.record));
    admitted.record = writeSparingConfirmed(
        tx, {}, admitted.record, [&](Content content) { return tx.create(kind, std::move(content)); },
        &admitted.unreplaced);
    admitted.change = tx.change();
    if (kind == Kind::Memory)
        RETURN_IF_FAILED(tree::checkPlace(tx.sql(), tx.caller(), admitted.record));
    return admitted;
}

Result<Written> editRecord(Transaction &tx, const Record &record, const Patch &patch)
{
    // Only what changes is checked, so a record that was adopted past a limit can still be retagged or pinned.
    Content content = patch.appliedTo(record);
    if (!isSameProject(content.project, record.project)) // Else it is respelt on purpose.
        content.project = projectAsSpelt(tx.sql(), tx.caller(), record.kind, content.project);
    if (patch.fields.testFlag(Field::Replaces))
        keepUnseenReplaced(tx, record, content.replaces);
    const Result<int> masked = admitFields(tx.caller(), record.kind, content, differingFields(record, content));
    RETURN_IF_FAILED(masked);
    const Fields changed = differingFields(record, content);
    if (!changed)
        return Written{record, 0, *masked};
    RETURN_IF_FAILED(checkMaySet(tx.caller(), changed));
    QList<QUuid> newlyReplaced = content.replaces;
    newlyReplaced.removeIf([&record](const QUuid &uid) { return record.replaces.contains(uid); });
    RETURN_IF_FAILED(succession::checkNoCircle(tx.sql(), tx.caller(), record, newlyReplaced));

    Written written{record, 0, *masked};
    const bool movesBranch = record.kind == Kind::Memory && changed.testAnyFlags(Field::Title | Field::Parent);
    if (mustSuggest(tx, record) || (movesBranch && mustSuggestBelow(tx, record))) {
        if (const Suggestion suggestion = Suggestion::toEdit(record, content); suggestion.proposed.fields)
            written.suggestion = suggest(tx, record, suggestion);
        written.change = tx.change();
        return written;
    }
    if (changed.testFlag(Field::Pinned) && content.isPinned)
        RETURN_IF_FAILED(checkMayPin(tx, content));
    if (changed.testAnyFlags(Field::Title | Field::Body | Field::Tags | Field::Project)
        && !changed.testFlag(Field::UpdatedAt))
        content.updatedAt = tx.now();

    written.record = writeSparingConfirmed(
        tx, record.replaces, content,
        [&](Content allowed) { return tx.revise(record, std::move(allowed), record.state); }, &written.unreplaced);
    written.change = tx.change();
    if (changed.testFlag(Field::Project))
        moveSuggestions(tx, written.record);
    if (movesBranch)
        RETURN_IF_FAILED(tree::checkPlace(tx.sql(), tx.caller(), written.record));
    return written;
}

Result<Changed> editRecords(Transaction &tx, const QList<RecordId> &ids,
                            const std::function<Patch(const Record &)> &patchFor)
{
    qint64 count = 0;
    for (const RecordId id : ids) {
        tx.pause();
        const Result<Record> record = liveRecord(tx.sql(), tx.caller(), id);
        RETURN_IF_FAILED(record);
        const Result<Written> written = editRecord(tx, *record, patchFor(*record));
        RETURN_IF_FAILED(written);
        count += written->change != 0 ? 1 : 0;
    }
    return Changed{tx.change(), count};
}

Result<Changed> trashRecords(Transaction &tx, const QList<RecordId> &ids)
{
    Changed changed;
    for (const RecordId id : ids) {
        tx.pause();
        const Result<Record> record = liveRecord(tx.sql(), tx.caller(), id);
        if (!record && tx.change() != 0 && records::byId(tx.sql(), id).value_or(Record()).lastChange == tx.change())
            continue; // It went with its parent.
        RETURN_IF_FAILED(record);
        const Result<QList<Record>> all = removedWith(tx, *record);
        RETURN_IF_FAILED(all);
        const qint64 confirmed =
            std::ranges::count_if(*all, [&tx](const Record &each) { return mustSuggest(tx, each); });
        changed.confirmedLeft += confirmed;
        if (confirmed > 0 && ids.size() == 1)
            changed.suggestion = suggest(tx, *record, {.type = Suggestion::Type::Remove});
        if (confirmed > 0)
            continue;
        for (const Record &each : *all)
            tx.revise(each, each, State::Trashed);
        changed.count += all->size();
    }
    changed.change = tx.change();
    return changed;
}

} // namespace daybook
