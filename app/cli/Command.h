#pragma once

#include "core/records/Store.h"

#include <functional>
#include <limits>
#include <memory>

namespace CLI {
class App;
}

namespace daybook::cli {

/// What a subcommand runs with.
struct Context
{
    Store &store; ///< Not opened until it is used.
    Caller caller;
    bool wantsJson = false;
    /// What it printed, for the receipt of the conversation that runs it, if one does.
    mutable QList<Record> shown;

    void noteShown(const Record &record) const;
    /// Without one given, the project of the current folder.
    Result<QString> projectOrCurrent(const std::optional<QString> &given) const;
};

/// Declares one subcommand for CLI11, whose headers are slow to compile and so stay behind this class.
/// Every subcommand gets --help and --db. Targets must outlive the parsing: keep them in state().
class Command
{
public:
    static constexpr qint64 AnyId = std::numeric_limits<qint64>::max();

    struct Shared;
    Command(CLI::App &app, Shared &shared) : m_app(&app), m_shared(&shared) {}

    Command subcommand(const char *name, const char *description);

    /// A value that lives as long as the command line does.
    template <typename T>
    T &state()
    {
        auto value = std::make_shared<T>();
        keep(value);
        return *value;
    }

    // A name with dashes ("-p,--project") declares an option, and one without ("title") a positional argument.
    Command &required(const char *name, QString &target, const char *description);
    Command &required(const char *name, QStringList &target, const char *description);
    Command &required(const char *name, qint64 &target, const char *description);
    Command &optional(const char *name, std::optional<QString> &target, const char *description);
    Command &optional(const char *name, QStringList &target, const char *description);
    Command &optional(const char *name, qint64 &target, const char *description, qint64 least, qint64 most);
    /// An option whose value may be left out, which sets `target` to empty text.
    Command &optionalValue(const char *name, std::optional<QString> &target, const char *description);
    Command &flag(const char *name, bool &target, const char *description);
    /// Takes an argument such as `-flaky` or `--force`, unless it is one of the options, for a positional one.
    Command &takingDashedWords();
    /// What the shell offers for its positional arguments.
    Command &suggesting(const QStringList &words);
    /// Adds --limit and --offset.
    Command &paged(Slice &target);
    /// Adds --json.
    Command &withJson();
    /// Adds --private, which makes the caller see private records.
    Command &withPrivate(const char *description = "Include private records");

    /// What to do when this is the innermost subcommand given. An error goes to stderr, with exit code 1.
    void run(std::function<Result<>(const Context &)> action);
    /// The same, for an action that takes the options that were parsed into `options`.
    template <typename Options>
    void run(const Options &options, Result<> (*action)(const Context &, const Options &))
    {
        run([&options, action](const Context &context) { return action(context, options); });
    }

private:
    void keep(std::shared_ptr<void> value);

    CLI::App *m_app;
    Shared *m_shared;
};

/// What `daybook hook` was given. Each may be empty.
struct HookCall
{
    QString store;
    QString client;
    std::string input; ///< What has been read of standard input already.
};

/// If the arguments ask for `daybook hook`, other than for its help: what they say, or what is wrong with them. It
/// declares no other command, and needs no application object.
std::optional<Result<HookCall>> parseHookCall(const QByteArrayList &arguments);

/// Parses the arguments against what `declare` adds to the root command, runs the choice and returns the exit code.
int runCommandLine(const QByteArrayList &arguments, const std::function<void(Command &)> &declare);

} // namespace daybook::cli
