#include "app/cli/Escaping.h"

#include "core/base/Text.h"

#include <CLI/App.hpp>

namespace daybook::cli {
namespace {

constexpr QChar Escape = u'\0';
/// Put before a word, it makes an option that no command has.
const QString NoOption = u"-~"_s + Escape;

/// Unlike `-`, `-5` or `- a list item`.
bool looksLikeOption(const QString &word)
{
    const qsizetype dashes = word.startsWith(u"--") ? 2 : 1;
    return word.startsWith(u'-') && word.size() > dashes && word[dashes].isLetter();
}

const CLI::Option *optionNamed(const CLI::App &command, const QString &word)
{
    if (!looksLikeOption(word))
        return nullptr;
    return command.get_option_no_throw((word.startsWith(u"--") ? word.section(u'=', 0, 0) : word).toStdString());
}

QString escapedWord(const CLI::App &command, QString word, bool takesDashedWords)
{
    if (const CLI::Option *option = optionNamed(command, word)) {
        const qsizetype equals = word.indexOf(u'=');
        return equals > 0 && option->get_items_expected_max() > 0 ? word.insert(equals + 1, Escape) : word;
    }
    if (looksLikeOption(word) && !takesDashedWords) {
        // `-private` is a slip that names no project. Like any unknown option, it is left for CLI11 to refuse.
        const CLI::Option *first = namesOption(command, u'-' + word) ? nullptr : optionNamed(command, word.left(2));
        if (!first)
            return NoOption + word;
        return first->get_items_expected_max() > 0 ? word.insert(2, Escape) : word; // As `-n5` and `-yh` are.
    }
    const auto isNamed = [name = word.toStdString()](const CLI::App *each) { return each->get_name() == name; };
    return command.get_subcommands(isNamed).empty() ? Escape + word : word;
}

} // namespace

std::vector<std::string> escaped(const CLI::App &command, const QStringList &words, bool takesDashedWords)
{
    std::vector<std::string> result;
    bool isPastOptions = false;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString &word = words[index];
        if (isPastOptions) {
            result.push_back((Escape + word).toStdString());
            continue;
        }
        if (word == u"--") {
            const QString previous = words.value(index - 1);
            const CLI::Option *option = previous.contains(u'=') ? nullptr : optionNamed(command, previous);
            isPastOptions = !option || option->get_items_expected_min() == 0;
        }
        if (!isPastOptions)
            result.push_back(escapedWord(command, word, takesDashedWords).toStdString());
        else if (!command.get_subcommands({}).empty()) // It may be a subcommand's, which counts the words left.
            result.emplace_back("--");
    }
    std::ranges::reverse(result);
    return result;
}

QString unescaped(std::string_view value)
{
    return fromUtf8(value).remove(NoOption).remove(Escape);
}

bool namesOption(const CLI::App &command, const QString &word)
{
    return optionNamed(command, word) != nullptr;
}

} // namespace daybook::cli
