#include "core/base/Json.h"
#include "core/connect/ServerList.h"

#include <toml++/toml.h>

#include <set>
#include <sstream>

namespace daybook {
namespace {

Result<toml::table> parseToml(const std::string &text)
{
    try {
        return toml::parse(text);
    } catch (const toml::parse_error &error) {
        return Error{ErrorCode::Damaged, tr("It is not valid TOML at line %1: %2")
                                             .arg(QString::number(error.source().begin.line),
                                                  QString::fromStdString(std::string(error.description())))};
    }
}

/// Adds the lines, counted from 0, that a value stands on; for a table, its heading and its values.
void collectLines(const toml::node &node, std::set<qsizetype> &lines)
{
    const toml::table *table = node.as_table();
    if (table && !table->is_inline()) {
        lines.insert(qsizetype(node.source().begin.line) - 1);
        for (const auto &[key, value] : *table)
            collectLines(value, lines);
        return;
    }
    for (qsizetype line = node.source().begin.line; line <= node.source().end.line; ++line)
        lines.insert(line - 1);
}

/// Everything but Daybook's entry.
toml::table otherSettings(toml::table config)
{
    if (toml::table *servers = config["mcp_servers"].as_table()) {
        servers->erase("daybook");
        if (servers->empty())
            config.erase("mcp_servers");
    }
    return config;
}

/// A JSON string is a TOML string too.
QByteArrayList tomlLines(const ServerEntry &entry)
{
    const auto quoted = [](const QString &text) { return QByteArray::fromStdString(dumpJson(text)); };
    QByteArrayList arguments;
    for (const QString &argument : entry.arguments)
        arguments.append(quoted(argument));
    return {"command = " + quoted(entry.command), "args = [" + arguments.join(", ") + ']'};
}

std::string splicedToml(const std::string &text, const toml::node *old, const std::optional<ServerEntry> &entry)
{
    const QByteArray lineEnd = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const bool staysInPlace = entry && old && old->is_table() && !old->as_table()->is_inline();
    std::set<qsizetype> dropped;
    if (staysInPlace) {
        for (const char *key : {"command", "args"}) {
            if (const toml::node *value = old->as_table()->get(key))
                collectLines(*value, dropped);
        }
    } else if (old) {
        collectLines(*old, dropped);
    }

    QByteArray result;
    const QByteArrayList lines = QByteArray::fromStdString(text).split('\n');
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const bool isGapBefore = !staysInPlace && dropped.contains(line + 1) && lines[line].trimmed().isEmpty();
        const bool isPastEnd = line == lines.size() - 1 && lines[line].isEmpty();
        if (!dropped.contains(line) && !isGapBefore && !isPastEnd)
            result += lines[line] + '\n';
        if (staysInPlace && line + 1 == old->source().begin.line)
            result += tomlLines(*entry).join(lineEnd) + lineEnd;
    }
    if (entry && !staysInPlace) {
        result += (result.isEmpty() ? QByteArray() : lineEnd) + "[mcp_servers.daybook]" + lineEnd
                  + tomlLines(*entry).join(lineEnd) + lineEnd;
    }
    return result.toStdString();
}

} // namespace

Json tomlAsJson(const std::string &text)
{
    std::ostringstream json;
    if (const auto config = parseToml(text))
        json << toml::json_formatter(*config);
    return parseJson(json.str()).value_or(Json());
}

Result<Servers> TomlServerList::all(const std::string &text) const
{
    const auto config = parseToml(text);
    RETURN_IF_FAILED(config);
    Servers servers;
    const toml::table *listed = (*config)["mcp_servers"].as_table();
    if (!listed)
        return servers;
    for (const auto &[name, node] : *listed) {
        const toml::node_view<const toml::node> server(node);
        ServerEntry &entry = servers[QString::fromStdString(std::string(name.str()))];
        entry.command = QString::fromStdString(server["command"].value_or(std::string()));
        entry.isOff = !server["enabled"].value_or(true);
        if (const toml::array *arguments = server["args"].as_array()) {
            for (const toml::node &argument : *arguments)
                entry.arguments.append(QString::fromStdString(argument.value_or(std::string())));
        }
    }
    return servers;
}

Result<std::string> TomlServerList::edited(const std::string &text, const std::optional<ServerEntry> &entry) const
{
    const auto before = parseToml(text);
    RETURN_IF_FAILED(before);
    std::string result = splicedToml(text, (*before)["mcp_servers"]["daybook"].node(), entry);

    // TOML has more ways to write a table than are worth editing, so the outcome is checked instead.
    const auto after = parseToml(result);
    if (!after || otherSettings(*after) != otherSettings(*before) || *find(result) != entry) {
        return Error{ErrorCode::Conflict, tr("Its servers are not written as [mcp_servers.NAME] tables, so an edit "
                                             "could harm other settings.")};
    }
    return result;
}

} // namespace daybook
