#include "core/records/Suggestion.h"

#include "core/records/RecordJson.h"
#include "core/records/RecordTable.h"
#include "core/records/Relations.h"

#include <QCryptographicHash>

#include <array>

namespace daybook {
namespace {

constexpr std::array<QStringView, 3> SuggestionTypeNames{u"edit", u"remove", u"replace"};
/// They follow from the other fields, or are the person's alone.
constexpr Fields NeverSuggested = PersonsFields | Field::UpdatedAt | Field::Links | Field::Unknown;

QByteArray textDigest(QStringView text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex();
}

Content storedForm(const Suggestion &suggestion, const Record &record)
{
    const Fields inJson = suggestion.proposed.fields & ~Fields(Field::Body);
    Json properties = Json::object();
    if (suggestion.type == Suggestion::Type::Replace)
        properties["successor"] = suggestion.successor.toString(QUuid::WithoutBraces);
    if (suggestion.type == Suggestion::Type::Edit) {
        properties["proposed"] = patchToJson({inJson, suggestion.proposed.values});
        properties["base"] = patchToJson({inJson, suggestion.base});
    }
    const bool hasText = suggestion.proposed.fields.testFlag(Field::Body);
    if (hasText)
        properties["base_text"] = {{"sha256", suggestion.baseDigest.toStdString()}, {"length", suggestion.baseLength}};
    return {.project = record.project,
            .title = suggestion.typeName(),
            .body = hasText ? suggestion.proposed.values.body : QString(),
            .parent = record.uid,
            .properties = membersFromJson(properties)};
}

} // namespace

Suggestion Suggestion::toEdit(const Record &record, const Content &wanted)
{
    return {.proposed = Patch::between(record, wanted, ~NeverSuggested),
            .base = record,
            .baseDigest = textDigest(record.body),
            .baseLength = record.body.size()};
}

std::optional<Suggestion> Suggestion::in(const Record &stored)
{
    const auto name = std::ranges::find(SuggestionTypeNames, stored.title);
    if (stored.kind != Kind::Other || stored.otherKind != KindName || name == SuggestionTypeNames.end())
        return std::nullopt;
    const Json properties = membersToJson(stored.properties);
    Suggestion suggestion{.type = Type(name - SuggestionTypeNames.begin()),
                          .successor = QUuid::fromString(textMember(properties, "successor"))};
    if (suggestion.type != Type::Edit)
        return suggestion;

    const Result<Patch> proposed = patchFromJson(member(properties, "proposed"));
    const Result<Patch> base = patchFromJson(member(properties, "base"));
    if (!proposed || !base)
        return std::nullopt;
    suggestion.proposed = {proposed->fields & ~NeverSuggested, proposed->values};
    suggestion.base = base->values;
    if (const Json &text = member(properties, "base_text"); member(text, "length").is_number_unsigned()) {
        suggestion.proposed.set(&Content::body, stored.body);
        suggestion.baseDigest = textMember(text, "sha256").toLatin1();
        suggestion.baseLength =
            qsizetype(std::min(member(text, "length").get<quint64>(), quint64{limits::ImportBytes}));
    }
    return suggestion;
}

QString Suggestion::typeName() const
{
    return SuggestionTypeNames.at(size_t(type)).toString();
}

bool Suggestion::wasText(QStringView text) const
{
    return text.size() == baseLength && textDigest(text) == baseDigest;
}

bool mustSuggest(const Transaction &tx, const Record &record)
{
    return record.isConfirmed && tx.caller().actor.isAutomatic();
}

qint64 suggest(Transaction &tx, const Record &record, const Suggestion &suggestion)
{
    Record stored;
    stored.content() = storedForm(suggestion, record);
    for (const Record &waiting : relations::sources(tx.sql(), tx.caller(), relations::Type::Concerns, record.uid)) {
        if (!(differingFields(waiting, stored) & ~Fields(Field::CreatedAt)))
            return waiting.number;
    }
    stored.createdAt = tx.now();
    stored.kind = Kind::Other;
    stored.otherKind = Suggestion::KindName;
    return tx.create(std::move(stored)).number;
}

Record writeSparingConfirmed(Transaction &tx, const QList<QUuid> &replacedSoFar, Content content,
                             const std::function<Record(Content)> &write, QList<qint64> *unreplaced)
{
    QList<Record> spared;
    content.replaces.removeIf([&](const QUuid &uid) {
        const auto old = replacedSoFar.contains(uid) || !tx.caller().actor.isAutomatic()
                             ? std::nullopt
                             : records::byUid(tx.sql(), uid);
        if (!old || !mustSuggest(tx, *old))
            return false;
        if (old->isLive() && tx.caller().sees(*old))
            spared.append(*old);
        return true;
    });
    Record written = write(std::move(content));
    for (const Record &old : std::as_const(spared)) {
        suggest(tx, old, {.type = Suggestion::Type::Replace, .successor = written.uid});
        if (unreplaced)
            unreplaced->append(old.number);
    }
    return written;
}

} // namespace daybook
