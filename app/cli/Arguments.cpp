#include "app/cli/Arguments.h"

#include "core/base/Text.h"

#include <CLI/App.hpp>

namespace daybook::cli {
namespace {

constexpr char ValueMark = '\x01';

/// Unlike `-`, `-5` or `- a list item`.
bool looksLikeOption(const QString &argument)
{
    const qsizetype dashes = argument.startsWith(u"--") ? 2 : 1;
    return argument.startsWith(u'-') && argument.size() > dashes && argument[dashes].isLetter();
}

/// The option that `-p`, `--project` or `--project=x` names.
const CLI::Option *optionIn(const CLI::App &command, const QString &argument)
{
    if (!looksLikeOption(argument))
        return nullptr;
    const QString name = argument.startsWith(u"--") ? argument.section(u'=', 0, 0) : argument;
    return command.get_option_no_throw(name.toStdString());
}

/// As `-n5` is. `-private` is a slip, and names no project.
bool isOptionWithValue(const CLI::App &command, const QString &argument)
{
    return optionIn(command, argument.left(2)) && !optionIn(command, u'-' + argument);
}

Error unknownArgument(const CLI::App &command, const QString &argument)
{
    const QString shown = oneLine(argument, 80);
    if (looksLikeOption(argument)) {
        return {ErrorCode::Invalid, tr("`%1` has no option \"%2\". --help lists them. If it is text, put -- before it.")
                                        .arg(fullName(command), shown)};
    }
    const QStringList all = subcommandNames(command);
    const auto distance = [&shown](const QString &name) { return editDistance(shown.toLower(), name); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    const QString advice = nearest != all.cend() && distance(*nearest) <= nearest->size() / 3
                               ? tr("Did you mean \"%1\"?").arg(*nearest)
                               : tr("Choose from: %1.").arg(all.join(u", "));
    return {ErrorCode::Invalid, tr("`%1` has no subcommand \"%2\". %3").arg(fullName(command), shown, advice)};
}

} // namespace

Result<Arguments> Arguments::read(const CLI::App &root, const QStringList &given,
                                  const std::set<const CLI::App *> &takingDashedWords)
{
    Arguments read{.command = &root};
    bool isPastOptions = false;
    for (const QString &argument : given) {
        const CLI::App &command = *read.command;
        const CLI::Option *option = isPastOptions ? nullptr : optionIn(command, argument);
        const bool isOptionsValue = std::exchange(read.endsBeforeValue, false);
        std::string text = argument.toStdString();

        // After `-p $EMPTY`, taking --private for the project would publish the record.
        if (isOptionsValue && option) {
            return Error{ErrorCode::Invalid, tr("%1 needs a value, but the option %2 follows it.")
                                                 .arg(fromUtf8(read.marked.back()), oneLine(argument, 80))};
        }
        const QStringList subcommands = subcommandNames(command);
        const bool isPositional = !option && argument != u"--" && subcommands.isEmpty()
                                  && (!looksLikeOption(argument) || takingDashedWords.contains(&command));
        if (isOptionsValue || isPastOptions || isPositional) {
            read.marked.push_back(ValueMark + text);
        } else if (argument == u"--") {
            isPastOptions = true;
        } else if (option) {
            const size_t equals = text.find('=');
            read.endsBeforeValue = equals == std::string::npos && option->get_items_expected_min() > 0;
            if (equals != std::string::npos && option->get_items_expected_max() > 0)
                text.insert(equals + 1, 1, ValueMark);
            read.marked.push_back(text);
        } else if (isOptionWithValue(command, argument)) {
            read.marked.push_back(text);
        } else if (subcommands.contains(argument)) {
            read.command = command.get_subcommand(text);
            read.marked.push_back(text);
        } else {
            return unknownArgument(command, argument);
        }
    }
    return read;
}

QString unmarked(std::string_view value)
{
    return fromUtf8(value.substr(value.starts_with(ValueMark) ? 1 : 0));
}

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

} // namespace daybook::cli
