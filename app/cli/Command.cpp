#include "app/cli/Command.h"

#include "app/cli/Arguments.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"
#include "core/platform/Paths.h"
#include "core/projects/Projects.h"
#include "core/wiring/WiredStore.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QDir>

namespace daybook::cli {

struct Command::Shared
{
    std::optional<QString> store;
    bool wantsJson = false;
    bool wantsPrivate = false;
    std::vector<std::shared_ptr<void>> kept;
    std::set<const CLI::App *> takingDashedWords;
    std::map<const CLI::App *, QStringList> suggestions;
    std::map<const CLI::App *, std::function<Result<>(const Context &)>> actions;
};

namespace {

/// What the scripts in resources/completion call. It is no part of the public interface.
constexpr QStringView CompletionRequest = u"__complete";

template <typename Target>
CLI::Option *addText(CLI::App &app, const char *name, Target &target, const char *description)
{
    return app.add_option_function<std::string>(
        name, [&target](const std::string &text) { target = unmarked(text); }, description);
}

CLI::Option *addList(CLI::App &app, const char *name, QStringList &target, const char *description)
{
    const auto take = [&target](const std::vector<std::string> &texts) {
        for (const std::string &text : texts)
            target.append(unmarked(text));
    };
    // An option takes one value each time that it is given, so it cannot swallow a positional argument.
    return app.add_option_function<std::vector<std::string>>(name, take, description)->allow_extra_args(name[0] != '-');
}

/// Decimal only: to CLI11, entry 010 is entry 8.
CLI::Option *addNumber(CLI::App &app, const char *name, qint64 &target, const char *description, qint64 least,
                       qint64 most)
{
    const auto take = [name, &target, least, most](const std::string &text) {
        bool isNumber = false;
        target = unmarked(text).toLongLong(&isNumber);
        if (isNumber && target >= least && target <= most)
            return;
        const QString range =
            most == Command::AnyId ? tr("from %1 on").arg(least) : tr("from %1 to %2").arg(least).arg(most);
        throw CLI::ValidationError(tr("%1 must be a whole number %2, not \"%3\"")
                                       .arg(fromUtf8(name).section(u',', -1), range, oneLine(unmarked(text), 80))
                                       .toStdString());
    };
    return app.add_option_function<std::string>(name, take, description)->type_name("INT");
}

Command &withStoreOption(Command &command, Command::Shared &shared)
{
    return command.optional("--db", shared.store,
                            "The store (default: JOURNAL_DB_PATH, the setting, or ~/.claude/journal.db)");
}

Result<QStringList> decodedArguments(int argc, char **argv)
{
    QStringList arguments;
    for (int index = 1; index < argc; ++index) {
        if (!QByteArrayView(argv[index]).isValidUtf8())
            return Error{ErrorCode::Invalid, tr("Argument %1 is not UTF-8.").arg(index)};
        arguments.append(fromUtf8(argv[index]));
    }
    return arguments;
}

/// Prints what the last of `words` could become. With nothing printed, the shell offers files.
void printCompletions(const CLI::App &root, const Command::Shared &shared, QStringList words)
{
    const QString start = words.isEmpty() ? QString() : words.takeLast();
    const auto before = Arguments::read(root, words, shared.takingDashedWords);
    if (!before || before->endsBeforeValue)
        return;
    QStringList choices = start.startsWith(u'-') ? optionNames(*before->command) : subcommandNames(*before->command);
    if (const auto suggested = shared.suggestions.find(before->command); suggested != shared.suggestions.end())
        choices += suggested->second;
    for (const QString &choice : std::as_const(choices)) {
        if (choice.startsWith(start))
            print(choice);
    }
}

Result<> parseAndRun(CLI::App &root, const Command::Shared &shared, const QStringList &given)
{
    if (given.value(0) == CompletionRequest) {
        printCompletions(root, shared, given.mid(1));
        return {};
    }
    const QStringList words = given.value(0) == u"help" ? given.mid(1) << u"--help"_s : given;
    auto arguments = Arguments::read(root, words, shared.takingDashedWords);
    RETURN_IF_FAILED(arguments);
    try {
        std::ranges::reverse(arguments->marked);
        root.parse(arguments->marked);
    } catch (const CLI::Success &helpOrVersion) {
        root.exit(helpOrVersion);
        return {};
    } catch (const CLI::ParseError &error) {
        return Error{ErrorCode::Invalid,
                     tr("%1. See `%2 --help`.").arg(fromUtf8(error.what()), fullName(*arguments->command))};
    }
    // A script whose variable is unset must not reach the default store.
    if (shared.store && shared.store->isEmpty())
        return Error{ErrorCode::Invalid, tr("The path after --db is empty.")};

    const auto action = shared.actions.find(arguments->command);
    if (action == shared.actions.end())
        return Error{ErrorCode::Invalid, tr("See `%1 --help`.").arg(fullName(*arguments->command))};
    const SystemClock clock;
    WiredStore store({.path = paths::store(shared.store.value_or(QString()))}, clock);
    return action->second({store, Caller::commandLine(shared.wantsPrivate), shared.wantsJson});
}

} // namespace

Result<QString> Context::projectOrCurrent(const std::optional<QString> &given) const
{
    return given ? *given : Projects(store, caller).detect(QDir::currentPath());
}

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
    addNumber(*m_app, name, target, description, 1, AnyId)->required();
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
    addNumber(*m_app, name, target, description, least, most);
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
    m_shared->takingDashedWords.insert(m_app);
    return *this;
}

Command &Command::suggesting(const QStringList &words)
{
    m_shared->suggestions[m_app] = words;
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

    const Result<QStringList> given = decodedArguments(argc, argv);
    Result<> result = given ? parseAndRun(app, shared, *given) : given.error();
    if (result)
        result = checkPrinted();
    if (!result)
        warn(u"daybook: "_s + result.error().message);
    return result ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace daybook::cli
