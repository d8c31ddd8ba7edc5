#include "core/transfer/text/JsonFields.h"

#include "core/base/Text.h"
#include "core/transfer/text/DateSpelling.h"
#include "core/transfer/text/JsonStream.h"

namespace daybook::transfer {

JsonFields::JsonFields(const Json &object) : m_object(object)
{
    if (!object.is_object())
        m_fault = tr("It is not an object.");
}

QString JsonFields::text(std::string_view key)
{
    return textOf(get(key), key);
}

QStringList JsonFields::texts(std::string_view key)
{
    QStringList all;
    // A single value iterates as a list of itself, and null as an empty one.
    for (const Json &item : get(key)) {
        if (!item.is_null())
            all << textOf(item, key);
    }
    if (get(key).is_object())
        refuse(key, tr("a list"));
    return all;
}

QStringList JsonFields::tags(std::string_view key)
{
    return get(key).is_string() ? text(key).split(u',') : texts(key);
}

const Json &JsonFields::list(std::string_view key)
{
    static const Json empty = Json::array();
    const Json &value = get(key);
    if (!value.is_array() && !value.is_null())
        refuse(key, tr("a list"));
    return value.is_array() ? value : empty;
}

bool JsonFields::flag(std::string_view key)
{
    if (get(key).is_boolean())
        return get(key).get<bool>();
    const std::optional<bool> value = parseFlag(text(key));
    if (!value)
        refuse(key, tr("true or false"));
    return value.value_or(false);
}

qint64 JsonFields::count(std::string_view key)
{
    constexpr double Most = 1e15;
    const QString written = text(key);
    bool isNumber = true;
    const double value = written.isEmpty() ? 0 : written.toDouble(&isNumber);
    if (isNumber && value >= 0 && value <= Most)
        return qint64(value);
    refuse(key, tr("a whole number"));
    return 0;
}

QUuid JsonFields::uuid(std::string_view key)
{
    const QString written = text(key).trimmed();
    const QUuid value = QUuid::fromString(written);
    if (value.isNull() && !written.isEmpty())
        refuse(key, tr("a UUID"));
    return value;
}

std::optional<Instant> JsonFields::time(std::string_view key, const QTimeZone &zone)
{
    const QString written = text(key).trimmed();
    if (written.isEmpty())
        return std::nullopt;
    const SpelledDate date = readDate(written, zone);
    if (!date.time && m_fault.isEmpty())
        m_fault = whyNoDate(written);
    return date.time;
}

const Json &JsonFields::get(std::string_view key) const
{
    static const Json null;
    const Json *value = findMember(m_object, key);
    return value ? *value : null;
}

QString JsonFields::textOf(const Json &value, std::string_view key)
{
    if (value.is_string())
        return value.get<QString>();
    if (value.is_structured())
        refuse(key, tr("text"));
    return value.is_number() || value.is_boolean() ? QString::fromStdString(dumpJson(value)) : QString();
}

void JsonFields::refuse(std::string_view key, const QString &expected)
{
    if (m_fault.isEmpty()) {
        m_fault = tr("\"%1\" should be %2, but is %3.")
                      .arg(QLatin1StringView(key.data(), key.size()), expected,
                           oneLine(QString::fromStdString(dumpJson(get(key))), 60));
    }
}

std::optional<bool> parseFlag(const QString &text)
{
    static const QStringList yes = u"true yes y 1 1.0 x * on ✓ wahr vrai verdadero"_s.split(u' ');
    static const QStringList no = u"false no n 0 0.0 - off falsch faux falso"_s.split(u' ');
    const QString word = text.trimmed().toLower();
    if (word.isEmpty() || no.contains(word))
        return false;
    return yes.contains(word) ? std::optional(true) : std::nullopt;
}

} // namespace daybook::transfer
