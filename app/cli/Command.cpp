#include "app/cli/Command.h"

#include "app/cli/Escaping.h"
#include "app/cli/LongWork.h"
#include "app/cli/Terminal.h"
#include "app/cli/Usage.h"
#include "core/base/Text.h"
#include "core/platform/StopSignal.h"
#include "core/projects/Projects.h"
#include "core/receipts/ReceiptFiles.h"
#include "core/settings/StoreFolders.h"
#include "core/wiring/WiredStore.h"

#include <QDir>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <set>

namespace daybook::cli {

struct Command::Shared
{
    QStringList words;
    std::vector<std::string> unparsed; ///< CLI11 takes each from the end.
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

/// CLI11 gives an option whatever word follows it. After `-p $EMPTY`, taking --private for the project would publish
/// the record.
QString valueOf(const CLI::App &command, const char *name, const std::string &text)
{
    if (namesOption(command, fromUtf8(text))) {
        throw CLI::ValidationError(tr("%1 needs a value, but the option %2 follows it")
                                       .arg(fromUtf8(name).section(u',', 0, 0), oneLine(unescaped(text), 80))
                                       .toStdString());
    }
    return unescaped(text);
}

template <typename Target>
CLI::Option *addText(CLI::App &app, const char *name, Target &target, const char *description)
{
    return app.add_option_function<std::string>(
        name, [&app, name, &target](const std::string &text) { target = valueOf(app, name, text); }, description);
}

CLI::Option *addList(CLI::App &app, const char *name, QStringList &target, const char *description)
{
    const auto take = [&app, name, &target](const std::vector<std::string> &texts) {
        for (const std::string &text : texts)
            target.append(valueOf(app, name, text));
    };
    // An option takes one value each time that it is given, so it cannot swallow a positional argument.
    return app.add_option_function<std::vector<std::string>>(name, take, description)->allow_extra_args(name[0] != '-');
}

/// Decimal only: to CLI11, entry 010 is entry 8.
CLI::Option *addNumber(CLI::App &app, const char *name, qint64 &target, const char *description, qint64 least,
                       qint64 most)
{
    const auto take = [&app, name, &target, least, most](const std::string &text) {
        bool isNumber = false;
        target = valueOf(app, name, text).toLongLong(&isNumber);
        if (isNumber && target >= least && target <= most)
            return;
        const QString range =
            most == Command::AnyId ? tr("from %1 on").arg(least) : tr("from %1 to %2").arg(least).arg(most);
        throw CLI::ValidationError(tr("%1 must be a whole number %2, not \"%3\"")
                                       .arg(fromUtf8(name).section(u',', -1), range, oneLine(unescaped(text), 80))
                                       .toStdString());
    };
    return app.add_option_function<std::string>(name, take, description)->type_name("INT");
}

/// Gives a command what all have.
Command newCommand(CLI::App &app, Command::Shared &shared)
{
    app.require_subcommand(0, 1)->preparse_callback([&app, &shared](size_t wordsLeft) {
        shared.unparsed =
            escaped(app, shared.words.last(qsizetype(wordsLeft)), shared.takingDashedWords.contains(&app));
    });
    return Command(app, shared)
        .optional("--db", shared.store, "The store (default: JOURNAL_DB_PATH, the setting, or ~/.claude/journal.db)");
}

Result<QStringList> decodedArguments(const QByteArrayList &arguments)
{
    QStringList words;
    for (const QByteArray &argument : arguments) {
        if (!argument.isValidUtf8())
            return Error{ErrorCode::Invalid, tr("Argument %1 is not UTF-8.").arg(words.size() + 1)};
        words.append(fromUtf8(argument.toStdString()));
    }
    return words;
}

enum class Parsed { Command, Help, Version };

Result<Parsed> parse(CLI::App &root, Command::Shared &shared, const QStringList &words)
{
    shared.words = words;
    shared.unparsed.resize(size_t(words.size())); // Each command fills it as CLI11 comes to it.
    Result<Parsed> parsed = Parsed::Command;
    try {
        root.parse(shared.unparsed);
    } catch (const CLI::CallForVersion &) {
        parsed = Parsed::Version;
    } catch (const CLI::Success &) {
        parsed = Parsed::Help;
    } catch (const CLI::ParseError &error) {
        parsed = Error{ErrorCode::Invalid,
                       tr("%1. See `%2 --help`.").arg(fromUtf8(error.what()), fullName(chosenCommand(root)))};
    }
    // A mistyped word is the likely cause of any other complaint.
    RETURN_IF_FAILED(checkAllWordsUsed(root, parsed && *parsed == Parsed::Help));
    return parsed;
}

/// Prints what the last of `words` could become. With nothing printed, the shell offers files.
void printCompletions(CLI::App &root, Command::Shared &shared, QStringList words)
{
    const QString start = words.isEmpty() ? QString() : words.takeLast();
    // With --help, CLI11 asks for nothing that is still to be typed. An option that awaits its value refuses it.
    const qsizetype endOfOptions = words.indexOf(u"--");
    words.insert(endOfOptions < 0 ? words.size() : endOfOptions, u"--help"_s);
    if (!parse(root, shared, words))
        return;
    const CLI::App &command = chosenCommand(root);
    QStringList choices = start.startsWith(u'-') ? optionNames(command) : subcommandNames(command);
    if (const auto suggested = shared.suggestions.find(&command); suggested != shared.suggestions.end())
        choices += suggested->second;
    for (const QString &choice : std::as_const(choices)) {
        if (choice.startsWith(start))
            print(choice);
    }
}

Result<> parseAndRun(CLI::App &root, Command::Shared &shared, const QStringList &given)
{
    if (given.value(0) == CompletionRequest) {
        printCompletions(root, shared, given.mid(1));
        return {};
    }
    const Result<Parsed> parsed = parse(root, shared, given.value(0) == u"help" ? given.mid(1) << u"--help"_s : given);
    RETURN_IF_FAILED(parsed);
    if (*parsed == Parsed::Help)
        root.exit(CLI::CallForHelp());
    else if (*parsed == Parsed::Version)
        print(fromUtf8(root.version()));
    if (*parsed != Parsed::Command)
        return {};
    // A script whose variable is unset must not reach the default store.
    if (shared.store && shared.store->isEmpty())
        return Error{ErrorCode::Invalid, tr("The path after --db is empty.")};

    const CLI::App &command = chosenCommand(root);
    const auto action = shared.actions.find(&command);
    if (action == shared.actions.end())
        return Error{ErrorCode::Invalid, tr("See `%1 --help`.").arg(fullName(command))};
    const SystemClock clock;
    WiredStore store({.path = settings::enterStore(shared.store.value_or(QString()))}, clock);
    store.setCatchUpRunner(LongWork::runCatchUp);
    Context context{store, Caller::commandLine(shared.wantsPrivate), shared.wantsJson};
    context.caller.conversation =
        oneLine(qEnvironmentVariable("CLAUDE_CODE_SESSION_ID", qEnvironmentVariable("CODEX_THREAD_ID")),
                ReceiptFiles::FieldLength);
    RETURN_IF_FAILED(action->second(context));
    settings::offerFoldersFor(store.path()); // The command may have made it.
    if (!context.shown.isEmpty()) {
        // The command has done its work, which a receipt that cannot be written must not deny.
        std::ignore =
            ReceiptFiles(store.path())
                .add({context.caller.conversation}, Occasion::Command, fullName(command), context.shown, clock.now());
    }
    return {};
}

} // namespace

void Context::noteShown(const Record &record) const
{
    if (!caller.conversation.isEmpty() && isWritten(record.kind))
        shown.append(record);
}

Result<QString> Context::projectOrCurrent(const std::optional<QString> &given) const
{
    return given ? *given : Projects(store, caller).detect(QDir::currentPath());
}

Command Command::subcommand(const char *name, const char *description)
{
    return newCommand(*m_app->add_subcommand(name, description), *m_shared);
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

std::optional<Result<HookCall>> parseHookCall(const QByteArrayList &arguments)
{
    if (!arguments.contains("hook"))
        return std::nullopt;
    const QStringList words(arguments.begin(), arguments.end());
    CLI::App app({}, "daybook");
    Command::Shared shared;
    std::optional<QString> client;
    newCommand(app, shared).subcommand("hook", "").optional("--client", client, "");
    const Result<Parsed> parsed = parse(app, shared, words);
    if (app.get_subcommands().empty() || app.remaining_size() > 0 || (parsed && *parsed != Parsed::Command))
        return std::nullopt;
    if (!parsed) {
        return Error{ErrorCode::Invalid,
                     tr("`daybook hook` takes only --db PATH and --client NAME, but was run as: daybook %1")
                         .arg(words.join(u' '))};
    }
    return HookCall{shared.store.value_or(QString()), client.value_or(QString())};
}

int runCommandLine(const QByteArrayList &arguments, const std::function<void(Command &)> &declare)
{
    CLI::App app("Daybook: a local memory that you and Claude share. With no subcommand it opens the window.",
                 "daybook");
    app.set_version_flag("--version", "daybook " DAYBOOK_VERSION);
    Command::Shared shared;
    Command root = newCommand(app, shared);
    declare(root);

    const Result<QStringList> given = decodedArguments(arguments);
    Result<> result = given ? parseAndRun(app, shared, *given) : given.error();
    if (result)
        result = checkPrinted();
    if (!result)
        warn(u"daybook: "_s + result.error().message);
    if (!result && result.error().code == ErrorCode::Cancelled)
        StopSignal::exitIfCaught();
    return result ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace daybook::cli
