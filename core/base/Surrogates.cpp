#include "core/base/Surrogates.h"

#include <QChar>

#include <charconv>
#include <string_view>

namespace daybook {
namespace {

constexpr std::string_view ReplacementEscape = "\\ufffd";
constexpr size_t EscapeLength = ReplacementEscape.size();

/// Zero if no `\uXXXX` stands there.
char32_t escapedUnitAt(const std::string &json, size_t at)
{
    if (at + EscapeLength > json.size() || json.compare(at, 2, "\\u") != 0)
        return 0;
    unsigned unit = 0;
    const char *end = json.data() + at + EscapeLength;
    return std::from_chars(json.data() + at + 2, end, unit, 16).ptr == end ? unit : 0;
}

} // namespace

bool mendSurrogateEscapes(std::string &json)
{
    bool hasMended = false;
    for (size_t at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
        const char32_t unit = escapedUnitAt(json, at);
        if (QChar::isHighSurrogate(unit) && QChar::isLowSurrogate(escapedUnitAt(json, at + EscapeLength))) {
            at += EscapeLength;
        } else if (QChar::isSurrogate(unit)) {
            json.replace(at, EscapeLength, ReplacementEscape);
            hasMended = true;
        }
    }
    return hasMended;
}

} // namespace daybook
