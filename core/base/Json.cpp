#include "core/base/Json.h"

#include "core/base/Limits.h"
#include "core/base/Surrogates.h"
#include "core/base/Text.h"

namespace daybook {
namespace {

/// Adding a key to an ordered object looks at all its other keys.
constexpr int MostKeys = 5'000;

/// Looks at the shape before parsing. The parser needs no stack for nesting, but copying and printing a value do.
Result<> checkJsonShape(std::string_view bytes)
{
    std::vector<int> keysAtDepth{0};
    bool inString = false;
    for (size_t i = 0; i < bytes.size(); ++i) {
        const char byte = bytes[i];
        if (byte == '"')
            inString = !inString;
        else if (inString)
            i += byte == '\\' ? 1 : 0;
        else if ((byte == '[' || byte == '{') && keysAtDepth.size() > limits::JsonDepth)
            return Error{ErrorCode::Invalid,
                         tr("The JSON is nested deeper than the limit of %1.").arg(limits::JsonDepth)};
        else if (byte == '[' || byte == '{')
            keysAtDepth.push_back(0);
        else if ((byte == ']' || byte == '}') && keysAtDepth.size() > 1)
            keysAtDepth.pop_back();
        else if (byte == ':' && ++keysAtDepth.back() > MostKeys)
            return Error{ErrorCode::Invalid, tr("A JSON object has more keys than the limit of %1.").arg(MostKeys)};
    }
    return {};
}

} // namespace

Result<Json> parseJson(std::string_view bytes)
{
    RETURN_IF_FAILED(checkJsonShape(bytes));
    try {
        return Json::parse(bytes);
    } catch (const Json::exception &exception) {
        if (std::string mended(bytes); mendSurrogateEscapes(mended))
            return parseJson(mended);
        // What follows "last read" quotes the input, which may be huge, secret or not UTF-8.
        const QString cause = QString::fromUtf8(exception.what()).section(u"] "_s, 1).section(u"; last read"_s, 0, 0);
        return Error{ErrorCode::Invalid, tr("This is not valid JSON in UTF-8: %1.").arg(oneLine(cause, 200))};
    }
}

std::string dumpJson(const Json &json, int indent)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json &member(const Json &object, std::string_view key)
{
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

QString textMember(const Json &object, std::string_view key)
{
    const Json &value = member(object, key);
    return value.is_string() ? value.get<QString>() : QString();
}

Json textOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

} // namespace daybook

void nlohmann::adl_serializer<QString>::to_json(daybook::Json &json, const QString &text)
{
    json = text.toStdString();
}

void nlohmann::adl_serializer<QString>::from_json(const daybook::Json &json, QString &text)
{
    text = daybook::fromUtf8(json.get_ref<const std::string &>());
}
