#pragma once

#include "core/base/Json.h"
#include "core/time/Clock.h"

#include <QUuid>

#include <optional>

namespace daybook::transfer {

/// Reads the members of one record. An absent or null member gives the empty value. So does one that cannot be read,
/// and the first of those becomes the record's fault().
class JsonFields
{
public:
    explicit JsonFields(const Json &object);

    /// Why the record has to be skipped, or empty text.
    const QString &fault() const { return m_fault; }
    /// Makes `reason` the fault, unless there is one.
    void refuse(const QString &reason) { m_fault = m_fault.isEmpty() ? reason : m_fault; }
    const Json &object() const { return m_object; }
    bool has(std::string_view key) const { return !get(key).is_null(); }

    QString text(std::string_view key);
    /// A list of texts, or one text.
    QStringList texts(std::string_view key);
    /// A list of texts, or texts with commas between them.
    QStringList tags(std::string_view key);
    const Json &list(std::string_view key);
    bool flag(std::string_view key);
    qint64 count(std::string_view key);
    QUuid uuid(std::string_view key);
    /// A time without an offset is taken to be in `zone`.
    std::optional<Instant> time(std::string_view key, const QTimeZone &zone);

private:
    const Json &get(std::string_view key) const;
    QString textOf(const Json &value, std::string_view key);
    void refuse(std::string_view key, const QString &expected);

    const Json &m_object;
    QString m_fault;
};

/// `yes`, `TRUE`, `1`, `x` and their opposites. Empty text is false.
std::optional<bool> parseFlag(const QString &text);

} // namespace daybook::transfer
