#include "mcp/tools/Arguments.h"

#include "core/base/Text.h"

#include <cmath>

namespace daybook::mcp {
namespace {

Error wrongArgument(const Argument &argument, const QString &expected)
{
    return {ErrorCode::Invalid,
            tr("%1 must be %2, not %3.")
                .arg(QLatin1StringView(argument.name), expected, oneLine(fromUtf8(dumpJson(argument.value)), 60))};
}

/// The value, or the one that it spells if it is JSON text.
Json unquoted(const Json &value)
{
    return value.is_string() ? parseJson(value.get_ref<const std::string &>()).value_or(value) : value;
}

std::optional<qint64> wholeNumberOf(const Json &given)
{
    constexpr double ExactInDouble = 9e15;
    const Json value = unquoted(given);
    if (!value.is_number() || std::abs(value.get<double>()) > ExactInDouble
        || std::trunc(value.get<double>()) != value.get<double>())
        return std::nullopt;
    return value.get<qint64>();
}

std::optional<QString> textOf(const Json &value)
{
    if (value.is_string())
        return value.get<QString>();
    return value.is_number_integer() ? std::optional(fromUtf8(value.dump())) : std::nullopt;
}

template <typename T>
bool readEach(const Json &list, std::optional<T> (*read)(const Json &), QList<T> &target)
{
    return list.is_array() && std::all_of(list.begin(), list.end(), [&](const Json &item) {
               const std::optional<T> value = read(item);
               target.append(value.value_or(T()));
               return value.has_value();
           });
}

Json listSchema(const char *itemType)
{
    return {{"type", "array"}, {"items", {{"type", itemType}}}};
}

} // namespace

Result<> readArgument(const Argument &argument, QString &target)
{
    const auto text = textOf(argument.value);
    if (!text)
        return wrongArgument(argument, tr("text"));
    target = *text;
    return {};
}

Result<> readArgument(const Argument &argument, qint64 &target)
{
    const auto [least, most] = argument.range;
    const auto number = wholeNumberOf(argument.value);
    if (number && *number >= least && *number <= most) {
        target = *number;
        return {};
    }
    if (most != Range().most)
        return wrongArgument(argument, tr("a whole number from %1 to %2").arg(least).arg(most));
    return wrongArgument(argument,
                         least == Range().least ? tr("a whole number") : tr("a whole number from %1 on").arg(least));
}

Result<> readArgument(const Argument &argument, bool &target)
{
    const Json value = unquoted(argument.value);
    if (!value.is_boolean())
        return wrongArgument(argument, tr("true or false"));
    target = value.get<bool>();
    return {};
}

Result<> readArgument(const Argument &argument, QStringList &target)
{
    if (!readEach(unquoted(argument.value), textOf, target))
        return wrongArgument(argument, tr(R"(a list of text, such as ["projects", "my-app"])"));
    return {};
}

Result<> readArgument(const Argument &argument, TagList &target)
{
    if (!argument.value.is_string() || unquoted(argument.value).is_array())
        return readArgument(argument, target.tags);
    target.tags = argument.value.get<QString>().split(u',');
    return {};
}

Result<> readArgument(const Argument &argument, PathList &target)
{
    const Json value = unquoted(argument.value);
    if (!readEach(value.is_array() ? value : Json::array({argument.value}), textOf, target.paths))
        return wrongArgument(argument, tr(R"(a list of paths, such as ["src/main.c"])"));
    return {};
}

Result<> readArgument(const Argument &argument, QList<qint64> &target)
{
    const Json value = unquoted(argument.value);
    if (!readEach(value.is_array() ? value : Json::array({value}), wholeNumberOf, target))
        return wrongArgument(argument, tr("a list of whole numbers, such as [4, 7]"));
    return {};
}

Json schemaOf(const QString &fallback, Range /*range*/)
{
    return fallback.isEmpty() ? Json{{"type", "string"}} : Json{{"type", "string"}, {"default", fallback}};
}

Json schemaOf(qint64 fallback, Range range)
{
    Json schema{{"type", "integer"}};
    if (range.least != Range().least)
        schema["minimum"] = range.least;
    if (range.most != Range().most)
        schema["maximum"] = range.most;
    if (fallback != 0)
        schema["default"] = fallback;
    return schema;
}

Json schemaOf(bool /*fallback*/, Range /*range*/)
{
    return {{"type", "boolean"}};
}

Json schemaOf(const QStringList & /*fallback*/, Range /*range*/)
{
    return listSchema("string");
}

Json schemaOf(const TagList & /*fallback*/, Range /*range*/)
{
    return listSchema("string");
}

Json schemaOf(const PathList & /*fallback*/, Range /*range*/)
{
    return listSchema("string");
}

Json schemaOf(const QList<qint64> & /*fallback*/, Range /*range*/)
{
    return listSchema("integer");
}

Json describeArgument(Json schema, const char *description)
{
    if (description)
        schema["description"] = description;
    return schema;
}

std::optional<QString> projectFilter(const QString &project)
{
    return project.isEmpty() ? std::nullopt : std::optional(project);
}

} // namespace daybook::mcp
