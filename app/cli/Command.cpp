#include "app/cli/Command.h"

#include "app/cli/Terminal.h"
#include "core/base/Paths.h"
#include "core/base/Text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace daybook::cli {

struct Command::Shared
{
    std::optional<QString> store;
    bool wantsJson = false;
    bool wantsPrivate = false;
    std::vector<std::shared_ptr<void>> kept;
    std::map<std::string, const CLI::App *> takingDashedWords;
    std::map<const CLI::App *, std::function<Result<>(const Context &)>> actions;
};

namespace {

/// CLI11 reads `[a,b]`, `{}` and `%%` as list syntax. This goes before such an argument, so that it stays text.
constexpr char Shield = '\x01';

std::string shielded(const std::string &argument, const CLI::App *takingDashedWords)
{
    const bool isDashedWord = takingDashedWords && argument.starts_with('-') && argument != "--"
                              && !takingDashedWords->get_option_no_throw(argument.substr(0, argument.find('=')));
    return isDashedWord || argument.find_first_of("[{%\x01") == 0 ? Shield + argument : argument;
}

QString unshielded(std::string_view argument)
{
    return fromUtf8(argument.substr(argument.starts_with(Shield) ? 1 : 0));
}

template <typename Target>
CLI::Option *addText(CLI::App &app, const char *name, Target &target, const char *description)
{
    return app.add_option_function<std::string>(
        name, [&target](const std::string &text) { target = unshielded(text); }, description);
}

CLI::Option *addList(CLI::App &app, const char *name, QStringList &target, const char *description)
{
    const auto take = [&target](const std::vector<std::string> &texts) {
        for (const std::string &text : texts)
            target.append(unshielded(text));
    };
    // An option takes one value each time that it is given, so it cannot swallow a positional argument.
    return app.add_option_function<std::vector<std::string>>(name, take, description)->allow_extra_args(name[0] != '-');
}

Command &withStoreOption(Command &command, Command::Shared &shared)
{
    return command.optional("--db", shared.store,
                            "The store (default: JOURNAL_DB_PATH, the setting, or ~/.claude/journal.db)");
}

Result<> runChosen(const CLI::App &root, const Command::Shared &shared)
{
    const CLI::App *chosen = &root;
    while (!chosen->get_subcommands().empty())
        chosen = chosen->get_subcommands().front();
    const auto action = shared.actions.find(chosen);
    if (action == shared.actions.end())
        return Error{ErrorCode::Invalid, tr("Give a subcommand. --help lists them.")};

    const SystemClock clock;
    Store store({.path = paths::store(shared.store.value_or(QString()))}, clock);
    return action->second({store, Caller::commandLine(shared.wantsPrivate), shared.wantsJson});
}

} // namespace

Command Command::subcommand(const char *name, const char *description)
{
    Command command(*m_app->add_subcommand(name, description)->require_subcommand(0, 1), *m_shared);
    return withStoreOption(command, *m_shared);
}

Command &Command::required(const char *name, QString &target, const char *description)
{
    addText(*m_app, name, target, description)->required();
    return *this;
}

Command &Command::required(const char *name, QStringList &target, const char *description)
{
    addList(*m_app, name, target, description)->required();
    return *this;
}

Command &Command::required(const char *name, qint64 &target, const char *description)
{
    m_app->add_option(name, target, description)->required();
    return *this;
}

Command &Command::optional(const char *name, std::optional<QString> &target, const char *description)
{
    addText(*m_app, name, target, description);
    return *this;
}

Command &Command::optional(const char *name, QStringList &target, const char *description)
{
    addList(*m_app, name, target, description);
    return *this;
}

Command &Command::optional(const char *name, qint64 &target, const char *description, qint64 least, qint64 most)
{
    m_app->add_option(name, target, description)->check(CLI::Range(least, most).description(""));
    return *this;
}

Command &Command::optionalValue(const char *name, std::optional<QString> &target, const char *description)
{
    addText(*m_app, name, target, description)->expected(0, 1);
    return *this;
}

Command &Command::flag(const char *name, bool &target, const char *description)
{
    m_app->add_flag(name, target, description);
    return *this;
}

Command &Command::takingDashedWords()
{
    m_shared->takingDashedWords[m_app->get_name()] = m_app;
    return *this;
}

Command &Command::paged(Slice &target)
{
    constexpr qint64 Most = 1'000'000'000;
    return optional("-n,--limit", target.limit, "Most to list", 1, Most)
        .optional("--offset", target.offset, "How many to skip", 0, Most);
}

Command &Command::withJson()
{
    return flag("--json", m_shared->wantsJson, "Print JSON");
}

Command &Command::withPrivate(const char *description)
{
    return flag("--private", m_shared->wantsPrivate, description);
}

void Command::run(std::function<Result<>(const Context &)> action)
{
    m_shared->actions[m_app] = std::move(action);
}

void Command::keep(std::shared_ptr<void> value)
{
    m_shared->kept.push_back(std::move(value));
}

int runCommandLine(int argc, char **argv, const std::function<void(Command &)> &declare)
{
    CLI::App app("Daybook: a local memory that you and Claude share. With no subcommand it opens the window.",
                 "daybook");
    app.require_subcommand(0, 1)->set_version_flag("--version", "daybook " DAYBOOK_VERSION);
    Command::Shared shared;
    Command root(app, shared);
    declare(withStoreOption(root, shared));

    const auto dashed = argc > 1 ? shared.takingDashedWords.find(argv[1]) : shared.takingDashedWords.end();
    std::vector<std::string> reversed;
    for (int index = argc - 1; index > 0; --index) {
        if (!QByteArrayView(argv[index]).isValidUtf8()) {
            warn(tr("daybook: Argument %1 is not UTF-8.").arg(index));
            return EXIT_FAILURE;
        }
        reversed.push_back(shielded(argv[index], dashed == shared.takingDashedWords.end() ? nullptr : dashed->second));
    }
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    }

    const Result<> result = runChosen(app, shared);
    if (!result)
        warn(u"daybook: "_s + result.error().message);
    return result ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace daybook::cli
