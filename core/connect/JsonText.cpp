#include "core/connect/JsonText.h"

namespace daybook {
namespace {

constexpr std::string_view JsonSpace = " \t\r\n";
constexpr std::string_view Utf8Mark = "\xEF\xBB\xBF";

/// Just past the string that opens at `start`.
size_t endOfString(const std::string &text, size_t start)
{
    size_t at = start + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

/// Comments and a byte order mark become spaces, so that every offset stays the same.
std::string withoutComments(std::string text)
{
    const auto blank = [&text](size_t from, size_t to) {
        std::replace_if(text.begin() + from, text.begin() + to, [](char c) { return c != '\n'; }, ' ');
        return to;
    };
    for (size_t at = text.starts_with(Utf8Mark) ? blank(0, Utf8Mark.size()) : 0; at < text.size();) {
        if (text[at] == '"')
            at = endOfString(text, at);
        else if (text.compare(at, 2, "//") == 0)
            at = blank(at, std::min(text.find_first_of("\r\n", at), text.size()));
        else if (text.compare(at, 2, "/*") == 0 && text.find("*/", at + 2) != std::string::npos)
            at = blank(at, text.find("*/", at + 2) + 2);
        else
            ++at;
    }
    return text;
}

bool isBlankJson(const std::string &text)
{
    return withoutComments(text).find_first_not_of(JsonSpace) == std::string::npos;
}

/// `code` has no comments.
std::string withoutTrailingCommas(std::string code)
{
    for (size_t at = 0; at < code.size(); at = code[at] == '"' ? endOfString(code, at) : at + 1) {
        if (code[at] != ',' || at == 0)
            continue;
        const size_t next = code.find_first_not_of(JsonSpace, at + 1);
        const size_t previous = code.find_last_not_of(JsonSpace, at - 1);
        if (next != std::string::npos && previous != std::string::npos && (code[next] == '}' || code[next] == ']')
            && code[previous] != '{' && code[previous] != '[')
            code[at] = ' ';
    }
    return code;
}

} // namespace

Result<Json> JsonText::parse(const std::string &text, TrailingCommas commas)
{
    if (isBlankJson(text))
        return Json::object();
    const std::string code = withoutComments(text);
    auto json = parseJson(commas == TrailingCommas::Allowed ? withoutTrailingCommas(code) : code);
    if (json && !json->is_object())
        return Error{ErrorCode::Damaged, tr("It holds no JSON object.")};
    return json;
}

JsonText::JsonText(const std::string &text) : m_text(text)
{
    const bool needsLineEnd = !text.empty() && !text.ends_with('\n');
    replace(text.size(), text.size(), !isBlankJson(text) ? "" : (needsLineEnd ? "\n{}\n" : "{}\n"));
}

std::vector<JsonText::Member> JsonText::members(size_t holder) const
{
    std::vector<Member> all;
    for (size_t at = skipSpace(holder + 1); m_code[at] != '}' && m_code[at] != ']';) {
        Member &member = all.emplace_back(Member{.start = at, .value = at});
        if (m_code[holder] == '{') {
            const size_t nameEnd = endOfString(m_code, at);
            member.name = Json::parse(m_code.substr(at, nameEnd - at));
            member.value = skipSpace(skipSpace(nameEnd) + 1);
        }
        member.end = endOfValue(member.value);
        at = skipSpace(member.end);
        at = m_code[at] == ',' ? skipSpace(at + 1) : at;
    }
    return all;
}

std::optional<JsonText::Member> JsonText::find(size_t object, std::string_view name) const
{
    std::optional<Member> found;
    for (const Member &each : members(object)) {
        if (each.name == name)
            found = each;
    }
    return found;
}

bool JsonText::hasComment(const Member &member) const
{
    return m_text.compare(member.start, member.end - member.start, m_code, member.start, member.end - member.start)
           != 0;
}

void JsonText::set(size_t object, const std::string &name, const Json &value)
{
    if (const auto old = find(object, name))
        replace(old->value, old->end, laidOut(value, indentAt(old->start)));
    else
        add(object, dumpJson(name) + ": ", value);
}

void JsonText::add(size_t holder, const std::string &label, const Json &value)
{
    const std::vector<Member> all = members(holder);
    const std::string outer = indentAt(holder);
    const bool followsLayout = !all.empty() && indentAt(all.back().start).size() > outer.size();
    const std::string indent = followsLayout ? indentAt(all.back().start) : outer + "  ";
    const bool hasTrailingComma = !all.empty() && m_code[skipSpace(all.back().end)] == ',';
    const std::string added = lineEnd() + indent + label + laidOut(value, indent) + (hasTrailingComma ? "," : "");
    // After any comment that trails the last member, where the comma must not go.
    const size_t close = endOfValue(holder) - 1;
    const size_t at = m_text.find_last_not_of(JsonSpace, close - 1) + 1;
    replace(at, at, m_text.find('\n', at) < close ? added : added + lineEnd() + outer);
    if (!all.empty() && !hasTrailingComma)
        replace(all.back().end, all.back().end, ",");
}

void JsonText::remove(size_t object, std::string_view name)
{
    while (const auto old = find(object, name))
        erase(*old);
}

void JsonText::erase(const Member &member)
{
    const size_t next = skipSpace(member.end);
    const size_t previous = m_code.find_last_not_of(JsonSpace, member.start - 1);
    const bool isLast = m_code[next] != ',';
    if (!isLast)
        replace(next, next + 1, {});
    // The line's start goes with it, unless a comment before it needs that to end.
    const size_t lead = m_text.find_last_not_of(JsonSpace, member.start - 1) + 1;
    const bool endsLine = m_text[m_text.find_first_not_of(" \t\r", member.end)] == '\n';
    replace(endsLine || lead == previous + 1 ? lead : member.start, member.end, {});
    if (isLast && m_code[previous] == ',')
        replace(previous, previous + 1, {});
}

size_t JsonText::skipSpace(size_t at) const
{
    return m_code.find_first_not_of(JsonSpace, at);
}

std::string JsonText::lineEnd() const
{
    return m_text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
}

size_t JsonText::endOfValue(size_t at) const
{
    if (m_code[at] != '"' && m_code[at] != '{' && m_code[at] != '[')
        return m_code.find_first_of(",}] \t\r\n", at);
    int depth = 0;
    do {
        depth += int(m_code[at] == '{' || m_code[at] == '[') - int(m_code[at] == '}' || m_code[at] == ']');
        at = m_code[at] == '"' ? endOfString(m_code, at) : at + 1;
    } while (depth > 0);
    return at;
}

std::string JsonText::indentAt(size_t at) const
{
    const size_t line = m_text.rfind('\n', at) + 1;
    return m_text.substr(line, m_text.find_first_not_of(" \t", line) - line);
}

std::string JsonText::laidOut(const Json &value, const std::string &indent) const
{
    const QByteArray lines = QByteArray::fromStdString(dumpJson(value, value.is_object() ? 2 : -1));
    return QByteArray(lines).replace('\n', QByteArray::fromStdString(lineEnd() + indent)).toStdString();
}

void JsonText::replace(size_t from, size_t to, const std::string &with)
{
    m_code = withoutComments(m_text.replace(from, to - from, with));
}

} // namespace daybook
