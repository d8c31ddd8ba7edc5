#include "app/cli/Usage.h"

#include "app/cli/Escaping.h"
#include "core/base/Text.h"

#include <CLI/App.hpp>

namespace daybook::cli {
namespace {

Error unknownArgument(const CLI::App &command, std::string_view word)
{
    const QString argument = unescaped(word);
    const QString shown = oneLine(argument, 80);
    if (word.starts_with('-')) {
        return {ErrorCode::Invalid, tr("`%1` has no option \"%2\". --help lists them. If it is text, put -- before it.")
                                        .arg(fullName(command), shown)};
    }
    const QStringList all = subcommandNames(command);
    if (all.isEmpty()) {
        return {ErrorCode::Invalid,
                tr("The argument \"%2\" was not expected. See `%1 --help`.").arg(fullName(command), shown)};
    }
    const auto distance = [&shown](const QString &name) { return editDistance(shown.toLower(), name); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    const QString advice = nearest != all.cend() && distance(*nearest) <= nearest->size() / 3
                               ? tr("Did you mean \"%1\"?").arg(*nearest)
                               : tr("Choose from: %1.").arg(all.join(u", "));
    return {ErrorCode::Invalid, tr("`%1` has no subcommand \"%2\". %3").arg(fullName(command), shown, advice)};
}

} // namespace

QString fullName(const CLI::App &command)
{
    const QString name = fromUtf8(command.get_name());
    return command.get_parent() ? fullName(*command.get_parent()) + u' ' + name : name;
}

QStringList subcommandNames(const CLI::App &command)
{
    QStringList names;
    for (const CLI::App *subcommand : command.get_subcommands({}))
        names.append(fromUtf8(subcommand->get_name()));
    return names;
}

QStringList optionNames(const CLI::App &command)
{
    QStringList names;
    for (const CLI::Option *option : command.get_options()) {
        for (const std::string &name : option->get_lnames())
            names.append(u"--"_s + fromUtf8(name));
    }
    return names;
}

const CLI::App &chosenCommand(const CLI::App &root)
{
    const std::vector<CLI::App *> given = root.get_subcommands();
    return given.empty() ? root : chosenCommand(*given.front());
}

Result<> checkAllWordsUsed(const CLI::App &command, bool allowsExtraText)
{
    for (const std::string &word : command.remaining()) {
        // What is left of `-hello` after -h is the only dashed word with no escape in it.
        const bool isText =
            word.starts_with('-') ? word.find('\0') == std::string::npos : subcommandNames(command).isEmpty();
        if (word != "--" && !(isText && allowsExtraText))
            return unknownArgument(command, word);
    }
    const std::vector<CLI::App *> given = command.get_subcommands();
    return given.empty() ? Result<>() : checkAllWordsUsed(*given.front(), allowsExtraText);
}

} // namespace daybook::cli
