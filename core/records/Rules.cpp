#include "core/records/Rules.h"

#include "core/base/Limits.h"
#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/records/RecordTable.h"
#include "core/records/TreeShape.h"

namespace daybook {
namespace {

Result<> checkCharacters(const QString &text, qsizetype limit, const QString &what)
{
    if (text.size() > limit && characterCount(text) > limit) {
        return Error{ErrorCode::Invalid, tr("%1 has %2 characters, and the limit is %3. Shorten it.")
                                             .arg(what, grouped(characterCount(text)), grouped(limit))};
    }
    return checkStorable(text, what);
}

Result<> checkBody(Kind kind, const QString &body)
{
    const QString what = kind == Kind::Entry  ? tr("The description")
                         : kind == Kind::Note ? tr("The note")
                                              : tr("The content");
    if (kind == Kind::Note && body.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, tr("A note needs some text.")};
    if (body.size() > limits::BodyBytes / 3 && body.toUtf8().size() > limits::BodyBytes) {
        return Error{ErrorCode::Invalid, tr("%1 has %2 bytes, and the limit is %3. Split it into several records.")
                                             .arg(what, grouped(body.toUtf8().size()), mebibytes(limits::BodyBytes))};
    }
    return checkStorable(body, what);
}

Result<> checkTags(const QStringList &tags)
{
    if (tags.size() > limits::TagsPerRecord) {
        return Error{ErrorCode::Invalid,
                     tr("There are %1 tags, and the limit is %2.").arg(tags.size()).arg(limits::TagsPerRecord)};
    }
    for (const QString &tag : tags) {
        RETURN_IF_FAILED(checkCharacters(tag, limits::TagCharacters, tr("A tag")));
        if (printable(tag) != tag)
            return Error{ErrorCode::Invalid, tr("A tag holds a control character. Remove it.")};
    }
    return {};
}

/// Cleans, checks and masks the given fields. Returns how many secrets it masked.
Result<int> admitFields(const Caller &caller, Kind kind, Content &content, Fields fields)
{
    if (fields.testFlag(Field::Tags))
        content.tags = cleanTags(kind, content.tags);
    if (fields.testFlag(Field::Body) && kind == Kind::Note)
        content.body = content.body.trimmed();
    RETURN_IF_FAILED(checkContent(kind, content, fields));
    if (!caller.actor.isAutomatic())
        return 0;

    int masked = 0;
    forEachField([&](Field field, const char *, auto member) {
        if constexpr (std::is_same_v<decltype(member), QString Content::*>)
            masked += fields.testFlag(field) ? maskSecrets(content.*member) : 0;
    });
    if (fields.testFlag(Field::Tags)) {
        for (QString &tag : content.tags)
            masked += maskSecrets(tag);
    }
    return masked;
}

Error privateFlagRefusal()
{
    return {ErrorCode::Invalid, tr("Only the person can change whether a record is private.")};
}

} // namespace

QStringList cleanTags(Kind kind, const QStringList &tags)
{
    QStringList clean;
    QSet<QString> seen{QString()};
    for (const QString &tag : kind == Kind::Entry ? tags.join(u',').split(u',') : tags) {
        if (const QString key = tag.trimmed().toCaseFolded(); !seen.contains(key)) {
            seen.insert(key);
            clean.append(tag.trimmed());
        }
    }
    return clean;
}

Result<> checkContent(Kind kind, const Content &content, Fields fields)
{
    if (fields.testFlag(Field::Title)) {
        if (kind != Kind::Note && content.title.trimmed().isEmpty())
            return Error{ErrorCode::Invalid,
                         kind == Kind::Entry ? tr("An entry needs a title.") : tr("The name is empty.")};
        RETURN_IF_FAILED(checkCharacters(content.title, limits::NameCharacters,
                                         kind == Kind::Entry ? tr("The title") : tr("The name")));
    }
    if (fields.testFlag(Field::Body))
        RETURN_IF_FAILED(checkBody(kind, content.body));
    if (fields.testFlag(Field::Project))
        RETURN_IF_FAILED(checkCharacters(content.project, limits::NameCharacters, tr("The project")));
    if (fields.testFlag(Field::Author))
        RETURN_IF_FAILED(checkCharacters(content.author, limits::NameCharacters, tr("The author")));
    if (fields.testFlag(Field::Tags))
        RETURN_IF_FAILED(checkTags(content.tags));
    if (!StorableTimes.contains(content.createdAt) || !StorableTimes.contains(content.updatedAt.value_or(Instant())))
        return Error{ErrorCode::Invalid, tr("The date must be in the years 1 to 9999.")};
    return {};
}

Result<Written> admitContent(const Transaction &tx, Kind kind, Content content)
{
    if (content.isPrivate && tx.caller().actor.isAutomatic())
        return privateFlagRefusal();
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
    Result<Written> written = admitContent(tx, kind, content);
    RETURN_IF_FAILED(written);
    written->record = tx.create(kind, written->record);
    written->change = tx.change();
    if (kind == Kind::Memory)
        RETURN_IF_FAILED(tree::checkPlace(tx.sql(), tx.caller(), written->record));
    return written;
}

Result<Written> editRecord(Transaction &tx, const Record &record, const Patch &patch)
{
    // Only what changes is checked, so a record that was adopted past a limit can still be retagged or pinned.
    Content content = patch.appliedTo(record);
    const Result<int> masked = admitFields(tx.caller(), record.kind, content, differingFields(record, content));
    RETURN_IF_FAILED(masked);
    const Fields changed = differingFields(record, content);
    if (!changed)
        return Written{record, 0, *masked};
    if (changed.testFlag(Field::Private) && tx.caller().actor.isAutomatic())
        return privateFlagRefusal();
    if (changed.testAnyFlags(Field::Title | Field::Body | Field::Tags | Field::Project)
        && !changed.testFlag(Field::UpdatedAt))
        content.updatedAt = tx.now();

    const Record after = tx.revise(record, content, record.state);
    if (record.kind == Kind::Memory && changed.testAnyFlags(Field::Title | Field::Parent))
        RETURN_IF_FAILED(tree::checkPlace(tx.sql(), tx.caller(), after));
    return Written{after, tx.change(), *masked};
}

Result<Changed> editRecords(Transaction &tx, const QList<RecordId> &ids,
                            const std::function<Patch(const Record &)> &patchFor)
{
    qint64 count = 0;
    for (const RecordId id : ids) {
        const Result<Record> record = liveRecord(tx.sql(), tx.caller(), id);
        RETURN_IF_FAILED(record);
        const Result<Written> written = editRecord(tx, *record, patchFor(*record));
        RETURN_IF_FAILED(written);
        count += written->change != 0 ? 1 : 0;
    }
    return Changed{tx.change(), count};
}

Result<qint64> trashRecord(Transaction &tx, const Record &record)
{
    QList<Record> all{record};
    if (record.kind == Kind::Memory)
        all += tree::descendants(tx.sql(), record.uid);
    for (const Record &each : std::as_const(all)) {
        if (!tx.caller().sees(each)) {
            return Error{ErrorCode::Conflict,
                         tr("Removing \"%1\" is not available here. The person can remove it in the "
                            "Daybook window.")
                             .arg(oneLine(record.title, 80))};
        }
        tx.revise(each, each, State::Trashed);
    }
    return all.size();
}

Result<Changed> trashRecords(Transaction &tx, const QList<RecordId> &ids)
{
    qint64 count = 0;
    for (const RecordId id : ids) {
        const Result<Record> record = liveRecord(tx.sql(), tx.caller(), id);
        if (!record && tx.change() != 0 && records::byId(tx.sql(), id).value_or(Record()).lastChange == tx.change())
            continue; // It went with its parent.
        RETURN_IF_FAILED(record);
        const Result<qint64> trashed = trashRecord(tx, *record);
        RETURN_IF_FAILED(trashed);
        count += *trashed;
    }
    return Changed{tx.change(), count};
}

} // namespace daybook
