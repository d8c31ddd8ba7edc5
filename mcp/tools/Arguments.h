#pragma once

#include "core/base/Json.h"

#include <limits>
#include <optional>

namespace daybook::mcp {

/// The values that a whole number may have.
struct Range
{
    qint64 least = std::numeric_limits<qint64>::min();
    qint64 most = std::numeric_limits<qint64>::max();
};

/// A list of text that may also come as `"a, b"`. A plain QStringList, such as a position, is never split.
struct TagList
{
    QStringList tags;
};

/// A list of text that may also come as one path.
struct PathList
{
    QStringList paths;
};

struct Argument
{
    const char *name;
    const Json &value;
    Range range;
};

// Each reads what clients really send: a list as JSON text, "5" for 5, "true" for true.
Result<> readArgument(const Argument &argument, QString &target);
Result<> readArgument(const Argument &argument, qint64 &target);
Result<> readArgument(const Argument &argument, bool &target);
Result<> readArgument(const Argument &argument, QStringList &target);
Result<> readArgument(const Argument &argument, TagList &target);
Result<> readArgument(const Argument &argument, PathList &target);
Result<> readArgument(const Argument &argument, QList<qint64> &target);

template <typename T>
Result<> readArgument(const Argument &argument, std::optional<T> &target)
{
    return readArgument(argument, target.emplace());
}

// Each gives the JSON Schema of a type, from its default value.
Json schemaOf(const QString &fallback, Range);
Json schemaOf(qint64 fallback, Range range);
Json schemaOf(bool fallback, Range);
Json schemaOf(const QStringList &, Range);
Json schemaOf(const TagList &, Range);
Json schemaOf(const PathList &, Range);
Json schemaOf(const QList<qint64> &, Range);

template <typename T>
Json schemaOf(const std::optional<T> &, Range range)
{
    return schemaOf(T{}, range);
}

Json describeArgument(Json schema, const char *description);

/// A `project` argument as a filter. Clients send empty text for one that they mean to leave out.
std::optional<QString> projectFilter(const QString &project);

} // namespace daybook::mcp
