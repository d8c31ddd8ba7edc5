#include "mcp/tools/Tool.h"

#include "core/base/Text.h"

namespace daybook::mcp {
namespace {

constexpr qsizetype MostNamedArguments = 8;
constexpr qsizetype ErrorCharacters = 8'000;

Result<Reply> checkedCall(const Tool &tool, const Session &session, const Json &arguments)
{
    if (!arguments.is_object() && !arguments.is_null())
        return Error{ErrorCode::Invalid, tr("The arguments must be a JSON object.")};
    for (const std::string &name : tool.indispensable) {
        if (member(arguments, name).is_null())
            return Error{ErrorCode::Invalid, tr("The argument %1 is missing. Call again with it.").arg(fromUtf8(name))};
    }
    return tool.call(session, arguments);
}

QStringList unknownArguments(const Tool &tool, const Json &arguments)
{
    QStringList names;
    for (auto argument = arguments.begin(); arguments.is_object() && argument != arguments.end(); ++argument) {
        if (!tool.properties.contains(argument.key()) && names.size() < MostNamedArguments)
            names.append(oneLine(fromUtf8(argument.key()), 40));
    }
    return names;
}

} // namespace

Json Tool::declaration() const
{
    Json schema{{"type", "object"}, {"properties", properties}};
    if (!required.empty())
        schema["required"] = required;
    Json annotations{{"readOnlyHint", effect == Effect::ReadOnly}, {"openWorldHint", false}};
    if (effect != Effect::ReadOnly)
        annotations["destructiveHint"] = effect == Effect::Destroys;

    Json declared{{"name", name}, {"description", description}, {"inputSchema", schema}, {"annotations", annotations}};
    if (isAlwaysLoaded)
        declared["_meta"] = {{"anthropic/alwaysLoad", true}};
    return declared;
}

Json Tool::resultOf(const Session &session, const Json &arguments) const
{
    Result<Reply> reply = checkedCall(*this, session, arguments);
    const QString failure = reply ? QString() : shortened(reply.error().message, ErrorCharacters);
    const QStringList ignored = unknownArguments(*this, arguments);

    Json result{{"content", Json::array({{{"type", "text"}}})}};
    if (repliesWithJson) {
        Json object = reply ? std::get<Json>(std::move(*reply)) : Json{{"error", failure}};
        if (!ignored.isEmpty())
            object["ignored_arguments"] = ignored;
        result["content"][0]["text"] = dumpJson(object);
        result["structuredContent"] = std::move(object);
    } else {
        QString text = reply ? std::get<QString>(*reply) : u"❌ "_s + failure;
        if (!ignored.isEmpty())
            text += u"\n\n"_s + tr("Ignored unknown arguments: %1").arg(ignored.join(u", "));
        result["content"][0]["text"] = text;
    }
    if (!reply)
        result["isError"] = true;
    return result;
}

} // namespace daybook::mcp
