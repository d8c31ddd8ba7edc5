#pragma once

#include "core/base/Result.h"

#include <nlohmann/json.hpp>

#include <string_view>

namespace daybook {

/// Keeps keys in the order written, so replies and files read as designed.
using Json = nlohmann::ordered_json;

/// Parses one document. Broken JSON, invalid UTF-8 and nesting past the limit are errors.
Result<Json> parseJson(std::string_view bytes);

/// Serialises on one line, or indented. Never throws.
std::string dumpJson(const Json &json, int indent = -1);

/// The member `key`, or null if `object` is no object or lacks it.
const Json &member(const Json &object, std::string_view key);

/// The member `key` if it is a string, else an empty string.
QString textMember(const Json &object, std::string_view key);

/// Null for empty text.
Json textOrNull(const QString &text);

} // namespace daybook

/// Lets QString and QStringList go in and out of Json directly.
template <>
struct nlohmann::adl_serializer<QString>
{
    static void to_json(daybook::Json &json, const QString &text);
    static void from_json(const daybook::Json &json, QString &text);
};
