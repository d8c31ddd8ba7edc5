#include "core/records/FieldText.h"

#include "core/base/Text.h"
#include "core/records/LinkText.h"
#include "core/records/RecordJson.h"
#include "core/records/RecordTable.h"
#include "core/records/TreeShape.h"
#include "core/time/TimeText.h"

namespace daybook {
namespace {

QString parentText(Connection &sql, const Caller &caller, const QUuid &uid)
{
    if (uid.isNull())
        return tr("The top level");
    const auto parent = records::byUid(sql, uid);
    if (!parent || !caller.sees(*parent) || parent->title.isEmpty())
        return tr("A memory that is not here");
    return tree::positionOf(sql, *parent).join(u" › "_s);
}

QString plainText(const QString &text)
{
    return text;
}

QString plainText(const Json &value)
{
    if (!value.is_structured())
        return value.is_string() ? value.get<QString>() : fromUtf8(dumpJson(value));
    QStringList parts;
    for (const auto &item : value.items())
        parts << (value.is_object() ? fromUtf8(item.key()) + u": "_s : QString()) + plainText(item.value());
    return parts.join(value.is_object() ? u"\n" : u", ");
}

QString plainText(const Members &members)
{
    return members.isEmpty() ? QString() : plainText(membersToJson(members));
}

/// Spells each type of field.
struct ValueSpeller
{
    Connection &sql;
    const Caller &caller;
    const Clock &clock;

    QString operator()(const QString &text) const { return text; }
    QString operator()(const QStringList &list) const { return list.join(u", "); }
    QString operator()(const Members &members) const { return plainText(members); }
    QString operator()(bool flag) const { return flag ? tr("Yes") : tr("No"); }
    QString operator()(const std::optional<Instant> &time) const { return time ? localTime(*time, clock) : QString(); }
    QString operator()(const QUuid &parent) const { return parentText(sql, caller, parent); }

    QString operator()(const QList<QUuid> &uids) const
    {
        QStringList names;
        for (const QUuid &uid : uids) {
            if (const auto record = records::byUid(sql, uid); record && record->hasText() && caller.sees(*record))
                names << (record->kind == Kind::Entry ? u"[%1] "_s.arg(record->number) : QString())
                             + oneLine(record->label(), 80);
        }
        return names.join(u'\n');
    }
};

std::optional<FieldTraits> traitsOf(Field field)
{
    std::optional<FieldTraits> found;
    forEachField([&](const auto &spec) {
        if (spec.field == field)
            found = spec;
    });
    return found;
}

} // namespace

QList<Field> eachOf(Fields fields)
{
    QList<Field> all;
    forEachField([&](const auto &spec) { all << spec.field; });
    all << Field::Unknown;
    all.removeIf([fields](Field field) { return !fields.testFlag(field); });
    return all;
}

QString fieldName(Field field)
{
    const auto traits = traitsOf(field);
    return traits ? QString::fromLatin1(traits->name) : QString();
}

std::optional<Field> fieldNamed(QStringView name)
{
    const auto isNamed = [name](const FieldTraits &traits) { return name == QLatin1StringView(traits.name); };
    const QList<Field> named = eachOf(fieldsWhere(isNamed));
    return named.isEmpty() ? std::nullopt : std::optional(named.first());
}

QString fieldLabel(Kind kind, Field field)
{
    if (field == Field::Title && kind != Kind::Entry)
        return tr("Name");
    const auto traits = traitsOf(field);
    return traits ? tr(traits->label) : tr("From a newer Daybook");
}

QString fieldText(Connection &sql, const Caller &caller, const Clock &clock, Field field, const Content &values)
{
    if (field == Field::Links) {
        QList<QUuid> targets;
        for (const QString &key : values.links.keys())
            targets.append(linktext::boundTo(values, key));
        return ValueSpeller{sql, caller, clock}(targets);
    }
    QString text = field == Field::Unknown ? plainText(values.unknown) : QString();
    forEachField([&](const auto &spec) {
        if (spec.field == field)
            text = ValueSpeller{sql, caller, clock}(values.*spec.member);
    });
    return text;
}

QString membersText(const Members &members)
{
    return plainText(members);
}

void forEachSearchedText(const Content &content, const std::function<void(const QString &)> &visit, Fields among)
{
    forEachField([&]<typename T>(const FieldSpec<T> &spec) {
        if (!spec.isSearched || !among.testFlag(spec.field))
            return;
        if constexpr (std::is_same_v<T, QStringList>) {
            if (!(content.*spec.member).isEmpty())
                visit((content.*spec.member).join(u','));
        } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, Members>) {
            if (!(content.*spec.member).isEmpty())
                visit(plainText(content.*spec.member));
        }
    });
}

} // namespace daybook
