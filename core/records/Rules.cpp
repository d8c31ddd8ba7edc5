#include "core/records/Rules.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/records/FieldText.h"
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

/// The limits of a field that has no rule of its own.
template <typename T>
Result<> checkDeclared(const FieldSpec<T> &spec, const T &value)
{
    const auto what = [&spec] { return tr("The %1").arg(QLatin1StringView(spec.name)); };
    if constexpr (std::is_same_v<T, QString>) {
        return value.isEmpty() ? Result<>() : checkCharacters(value, spec.limit, what());
    } else if constexpr (requires { value.size(); }) {
        if (value.size() > spec.limit) {
            return Error{ErrorCode::Invalid,
                         tr("\"%1\" has %2 items, and the limit is %3.")
                             .arg(QLatin1StringView(spec.name), grouped(value.size()), grouped(spec.limit))};
        }
        if constexpr (std::is_same_v<T, QStringList>) {
            for (const QString &element : value)
                RETURN_IF_FAILED(checkCharacters(element, limits::NameCharacters, what()));
        }
    }
    return {};
}

Result<> checkMembers(const Content &content)
{
    qsizetype bytes = 0;
    for (const Members &members : {content.properties, content.unknown}) {
        for (auto each = members.cbegin(); each != members.cend(); ++each)
            bytes += each.key().size() + each.value().size();
    }
    if (bytes <= limits::BodyBytes && content.unknown.size() <= limits::PropertiesPerRecord)
        return {};
    return Error{ErrorCode::Invalid, tr("Its properties and other fields are past the limit of %1 keys or %2.")
                                         .arg(grouped(limits::PropertiesPerRecord), mebibytes(limits::BodyBytes))};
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

} // namespace

QStringList cleanTags(Kind kind, const QStringList &tags)
{
    QStringList clean;
    QSet<QString> seen{QString()};
    for (const QString &tag : kind == Kind::Entry ? tags.join(u',').split(u',') : tags) {
        if (const QString key = tagKey(tag); !seen.contains(key)) {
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
    if (fields.testFlag(Field::Tags))
        RETURN_IF_FAILED(checkTags(content.tags));
    Result<> declared;
    forEachField([&, rest = fields & ~(Field::Title | Field::Body | Field::Tags)](const auto &spec) {
        if (declared && rest.testFlag(spec.field))
            declared = checkDeclared(spec, content.*spec.member);
    });
    RETURN_IF_FAILED(declared);
    if (fields.testAnyFlags(Field::Properties | Field::Unknown))
        RETURN_IF_FAILED(checkMembers(content));
    if (!StorableTimes.contains(content.createdAt) || !StorableTimes.contains(content.updatedAt.value_or(Instant())))
        return Error{ErrorCode::Invalid, tr("The date must be in the years 1 to 9999.")};
    return {};
}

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
    RETURN_IF_FAILED(checkMaySet(tx.caller(), changed));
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
        tx.pause();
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
        if (each.isStaged && !tx.caller().seesStaged)
            return busyWithLongWork();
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
        tx.pause();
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
