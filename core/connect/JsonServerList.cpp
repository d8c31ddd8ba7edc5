#include "core/base/Json.h"
#include "core/connect/ServerList.h"

#include <vector>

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

/// Changes members of valid JSON where they stand in its text.
class JsonText
{
public:
    struct Member
    {
        std::string name;
        size_t start = 0;
        size_t value = 0;
        size_t end = 0;
    };

    explicit JsonText(std::string text) : m_text(std::move(text)), m_code(withoutComments(m_text)) {}

    const std::string &text() const { return m_text; }
    size_t root() const { return skipSpace(0); }

    /// `object` is the offset of its opening brace. Of two with one name the last counts, as it does for parsers.
    std::optional<Member> find(size_t object, std::string_view name) const
    {
        std::optional<Member> found;
        for (const Member &each : members(object)) {
            if (each.name == name)
                found = each;
        }
        return found;
    }

    void set(size_t object, const std::string &name, const Json &value)
    {
        if (const auto old = find(object, name)) {
            replace(old->value, old->end, laidOut(value, indentAt(old->start)));
            return;
        }
        const std::vector<Member> all = members(object);
        const std::string outer = indentAt(object);
        const bool followsLayout = !all.empty() && indentAt(all.back().start).size() > outer.size();
        const std::string indent = followsLayout ? indentAt(all.back().start) : outer + "  ";
        const std::string added = lineEnd() + indent + dumpJson(name) + ": " + laidOut(value, indent);
        // After any comment that trails the last member, where the comma must not go.
        const size_t close = endOfValue(object) - 1;
        size_t at = m_text.find_last_not_of(JsonSpace, close - 1) + 1;
        replace(at, at, m_text.find('\n', at) < close ? added : added + lineEnd() + outer);
        if (!all.empty()) {
            at = all.back().end;
            replace(at, at, ",");
        }
    }

    void remove(size_t object, std::string_view name)
    {
        while (const auto old = find(object, name)) {
            const size_t next = skipSpace(old->end);
            const size_t previous = m_code.find_last_not_of(JsonSpace, old->start - 1);
            const bool isLast = m_code[next] != ',';
            if (!isLast)
                replace(next, next + 1, {});
            // The line's start goes with it, unless a comment before it needs that to end.
            const size_t lead = m_text.find_last_not_of(JsonSpace, old->start - 1) + 1;
            const bool endsLine = m_text[m_text.find_first_not_of(" \t\r", old->end)] == '\n';
            replace(endsLine || lead == previous + 1 ? lead : old->start, old->end, {});
            if (isLast && m_code[previous] == ',')
                replace(previous, previous + 1, {});
        }
    }

private:
    size_t skipSpace(size_t at) const { return m_code.find_first_not_of(JsonSpace, at); }
    std::string lineEnd() const { return m_text.find("\r\n") == std::string::npos ? "\n" : "\r\n"; }

    size_t endOfValue(size_t at) const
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

    std::vector<Member> members(size_t object) const
    {
        std::vector<Member> all;
        for (size_t at = skipSpace(object + 1); m_code[at] == '"';) {
            const size_t nameEnd = endOfString(m_code, at);
            const size_t value = skipSpace(skipSpace(nameEnd) + 1);
            all.push_back({Json::parse(m_code.substr(at, nameEnd - at)), at, value, endOfValue(value)});
            at = skipSpace(all.back().end);
            at = m_code[at] == ',' ? skipSpace(at + 1) : at;
        }
        return all;
    }

    std::string indentAt(size_t at) const
    {
        const size_t line = m_text.rfind('\n', at) + 1;
        return m_text.substr(line, m_text.find_first_not_of(" \t", line) - line);
    }

    std::string laidOut(const Json &value, const std::string &indent) const
    {
        const QByteArray lines = QByteArray::fromStdString(dumpJson(value, value.is_object() ? 2 : -1));
        return QByteArray(lines).replace('\n', QByteArray::fromStdString(lineEnd() + indent)).toStdString();
    }

    void replace(size_t from, size_t to, const std::string &with)
    {
        m_code = withoutComments(m_text.replace(from, to - from, with));
    }

    std::string m_text;
    std::string m_code;
};

Result<Json> parseServerConfig(const std::string &text, const std::string &key)
{
    auto json = isBlankJson(text) ? Result<Json>(Json::object()) : parseJson(withoutComments(text));
    RETURN_IF_FAILED(json);
    if (!json->is_object())
        return Error{ErrorCode::Damaged, tr("It holds no JSON object.")};
    if (json->contains(key) && !json->at(key).is_object())
        return Error{ErrorCode::Damaged, tr("Its \"%1\" is not an object.").arg(QString::fromStdString(key))};
    return json;
}

} // namespace

Servers serversIn(const Json &object)
{
    Servers servers;
    for (const auto &[name, server] : object.items()) {
        if (server.is_null())
            continue;
        ServerEntry &entry = servers[QString::fromStdString(name)];
        entry.command = textMember(server, "command");
        for (const Json &argument : member(server, "args"))
            entry.arguments.append(argument.is_string() ? argument.get<QString>() : QString());
    }
    return servers;
}

Result<Servers> JsonServerList::all(const std::string &text) const
{
    const auto json = parseServerConfig(text, m_key);
    RETURN_IF_FAILED(json);
    return serversIn(member(*json, m_key));
}

Result<std::string> JsonServerList::edited(const std::string &text, const std::optional<ServerEntry> &entry) const
{
    const auto json = parseServerConfig(text, m_key);
    RETURN_IF_FAILED(json);
    const bool needsLineEnd = !text.empty() && !text.ends_with('\n');
    JsonText document(isBlankJson(text) ? text + (needsLineEnd ? "\n{}\n" : "{}\n") : text);
    const auto servers = [&] { return document.find(document.root(), m_key)->value; };
    if (!json->contains(m_key))
        document.set(document.root(), m_key, Json::object());

    if (!entry) {
        document.remove(servers(), "daybook");
    } else {
        if (!member(member(*json, m_key), "daybook").is_object()) {
            // VS Code alone wants to be told the transport.
            document.set(servers(), "daybook", m_key == "servers" ? Json{{"type", "stdio"}} : Json::object());
        }
        Json arguments = Json::array();
        for (const QString &argument : entry->arguments)
            arguments.push_back(argument);
        document.set(document.find(servers(), "daybook")->value, "command", entry->command);
        document.set(document.find(servers(), "daybook")->value, "args", arguments);
    }
    return document.text();
}

} // namespace daybook
