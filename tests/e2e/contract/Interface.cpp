#include "tests/e2e/contract/Interface.h"

#include <QRegularExpression>

namespace daybook::test {
namespace {

QString helpOf(const Home &home, const QStringList &command)
{
    return home.run(command + QStringList{u"--help"_s}).out;
}

QStringList captures(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

QStringList commandLines(const Home &home, const QStringList &command)
{
    const QString name = (QStringList{u"daybook"_s} + command).join(u' ');
    QStringList lines{name};
    for (const QString &options : captures(uR"(^ {2,10}((?:-[a-z], *)?--[a-z-]+))"_s, helpOf(home, command))) {
        for (const QString &option : options.split(u','))
            lines.append(name + u' ' + option.trimmed());
    }
    for (const QString &subcommand : subcommandsOf(home, command))
        lines += commandLines(home, command + QStringList{subcommand});
    return lines;
}

QStringList toolLines(const Json &tool)
{
    const QString name = u"tool "_s + textMember(tool, "name");
    const Json &schema = tool["inputSchema"];
    const Json &required = member(schema, "required");
    // A new required argument would break callers too, so those are one line together.
    QStringList lines{name + u" requires "_s + QString::fromStdString(required.dump())};
    for (const auto &argument : schema["properties"].items())
        lines.append(name + u' ' + QString::fromStdString(argument.key()) + u": "_s
                     + textMember(argument.value(), "type"));
    return lines;
}

} // namespace

QStringList subcommandsOf(const Home &home, const QStringList &command)
{
    return captures(uR"(^  ([a-z][a-z-]*) )"_s,
                    helpOf(home, command).section(u"Subcommands:"_s, 1, 1, QString::SectionCaseInsensitiveSeps));
}

QStringList offeredInterface()
{
    const Home home;
    McpClient client(home);
    QStringList lines;
    const auto listed = [&client](const char *method, const char *key) {
        return client.request(method)["result"][key];
    };
    for (const Json &tool : listed("tools/list", "tools"))
        lines += toolLines(tool);
    for (const Json &resource : listed("resources/list", "resources"))
        lines.append(u"resource "_s + textMember(resource, "uri"));
    for (const Json &resource : listed("resources/templates/list", "resourceTemplates"))
        lines.append(u"resource "_s + textMember(resource, "uriTemplate"));
    for (const Json &prompt : listed("prompts/list", "prompts"))
        lines.append(u"prompt "_s + textMember(prompt, "name"));
    return lines + commandLines(home, {});
}

} // namespace daybook::test
