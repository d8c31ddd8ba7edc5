#include "app/cli/CaptureCommands.h"

#include "app/cli/Terminal.h"
#include "core/capture/Brief.h"
#include "core/settings/CaptureSettings.h"
#include "core/settings/StoreFolders.h"

#include <QDir>

#include <array>

namespace daybook::cli {
namespace {

/// A setting that is on or off.
struct CaptureSwitch
{
    bool CaptureSettings::*member;
    const char *key; ///< In JSON.
    const char *option;
    const char *label;
    const char *help;
};

constexpr std::array CaptureSwitches{
    CaptureSwitch{&CaptureSettings::givesBrief, "brief", "--brief", QT_TRANSLATE_NOOP("daybook", "Brief at the start"),
                  "on or off: open each conversation with the project's brief"},
    CaptureSwitch{&CaptureSettings::hasSafetyNet, "net", "--net", QT_TRANSLATE_NOOP("daybook", "Safety net"),
                  "on or off: record unsaved work when a conversation ends"},
    CaptureSwitch{&CaptureSettings::hasHandoff, "handoff", "--handoff", QT_TRANSLATE_NOOP("daybook", "Handoff"),
                  "on or off: keep later prompts, decisions, the task list and failed commands, to carry work on"},
    CaptureSwitch{&CaptureSettings::hintsAtPrompts, "prompt_hints", "--prompt-hints",
                  QT_TRANSLATE_NOOP("daybook", "Hints at prompts"), "on or off: tell of records that bear on a prompt"},
    CaptureSwitch{&CaptureSettings::hintsAtFiles, "file_hints", "--file-hints",
                  QT_TRANSLATE_NOOP("daybook", "Hints at files"),
                  "on or off: tell of records about a file that is read"},
    CaptureSwitch{&CaptureSettings::hintsAtFailures, "failure_hints", "--failure-hints",
                  QT_TRANSLATE_NOOP("daybook", "Hints at failures"),
                  "on or off: tell of the entry about a failed command's error"},
};

Result<> showCapture(const Context &context, const CaptureSettings &settings)
{
    if (context.wantsJson) {
        Json json{{"paused", settings.isPaused}};
        for (const CaptureSwitch &each : CaptureSwitches)
            json[each.key] = settings.*each.member;
        json.update({{"prompts", settings.promptsPerReminder},
                     {"minutes", settings.minutesPerReminder},
                     {"off_in", settings.excludedProjects}});
        printJson(json);
        return {};
    }
    const auto line = [](const QString &name, const QString &value) { print(name.leftJustified(24) + value); };
    const auto onOrOff = [](bool isOn) { return isOn ? tr("on") : tr("off"); };
    const auto threshold = [](int count) { return count > 0 ? QString::number(count) : tr("never"); };
    line(tr("Capture"), settings.isPaused ? tr("paused") : tr("on"));
    for (const CaptureSwitch &each : CaptureSwitches)
        line(tr(each.label), onOrOff(settings.*each.member));
    line(tr("Remind after prompts"), threshold(settings.promptsPerReminder));
    line(tr("Remind after minutes"), threshold(settings.minutesPerReminder));
    line(tr("Off in"),
         settings.excludedProjects.isEmpty() ? tr("no project") : settings.excludedProjects.join(u", "_s));
    return {};
}

/// Makes `command` change the settings and then show them.
void changesCapture(Command &command, std::function<Result<>(const Context &, CaptureSettings &)> change)
{
    command.withJson().run([change = std::move(change)](const Context &context) -> Result<> {
        settings::noteFoldersFor(context.store.path());
        CaptureSettings settings = CaptureSettings::load();
        RETURN_IF_FAILED(change(context, settings));
        RETURN_IF_FAILED(settings.save());
        return showCapture(context, settings);
    });
}

void addPauseCommand(Command command, bool pauses)
{
    changesCapture(command, [pauses](const Context &, CaptureSettings &settings) {
        settings.isPaused = pauses;
        return Result<>();
    });
}

void addOptOutCommand(Command command, bool excludes)
{
    auto &given = command.state<std::optional<QString>>();
    command.optional("project", given, "The project; by default that of the current folder");
    changesCapture(command, [&given, excludes](const Context &context, CaptureSettings &settings) -> Result<> {
        const auto project = context.projectOrCurrent(given);
        RETURN_IF_FAILED(project);
        if (project->isEmpty()) {
            return Error{ErrorCode::Invalid, tr("Name a project, or run this in its repository. To stop capture "
                                                "everywhere, use `daybook capture pause`.")};
        }
        settings.setExcluded(*project, excludes);
        return {};
    });
}

Result<> readOnOrOff(const std::optional<QString> &given, const QString &option, bool &target)
{
    if (given && *given != u"on" && *given != u"off")
        return Error{ErrorCode::Invalid, tr("%1 takes on or off, not \"%2\".").arg(option, *given)};
    target = given ? *given == u"on" : target;
    return {};
}

void addCaptureSetCommand(Command command)
{
    struct Options
    {
        qint64 prompts = -1;
        qint64 minutes = -1;
        std::array<std::optional<QString>, CaptureSwitches.size()> switches;
    };
    auto &options = command.state<Options>();
    command
        .optional("--prompts", options.prompts, "Remind after this many prompts; 0 for never", 0,
                  CaptureSettings::MostPrompts)
        .optional("--minutes", options.minutes, "Remind after this many minutes; 0 for never", 0,
                  CaptureSettings::MostMinutes);
    for (size_t i = 0; i < CaptureSwitches.size(); ++i)
        command.optional(CaptureSwitches[i].option, options.switches[i], CaptureSwitches[i].help);
    changesCapture(command, [&options](const Context &, CaptureSettings &settings) -> Result<> {
        if (options.prompts >= 0)
            settings.promptsPerReminder = int(options.prompts);
        if (options.minutes >= 0)
            settings.minutesPerReminder = int(options.minutes);
        for (size_t i = 0; i < CaptureSwitches.size(); ++i) {
            const CaptureSwitch &each = CaptureSwitches[i];
            RETURN_IF_FAILED(readOnOrOff(options.switches[i], QString::fromLatin1(each.option), settings.*each.member));
        }
        return {};
    });
}

} // namespace

void addCaptureCommands(Command &root)
{
    // Only its help gets this far: main() hands the command itself to runHook().
    Command hook = root.subcommand("hook", "Answer a client's hook event, given as JSON on standard input");
    hook.optional("--client", hook.state<std::optional<QString>>(), "claude-code, codex, gemini or cursor");

    Command brief = root.subcommand("brief", "Print what Claude is told about a project when a conversation starts");
    auto &given = brief.state<std::optional<QString>>();
    brief.optional("-p,--project", given, "The project; by default that of the current folder")
        .withJson()
        .run([&given](const Context &context) -> Result<> {
            const auto project = context.projectOrCurrent(given);
            RETURN_IF_FAILED(project);
            const auto written = projectBrief(context.store, {*project, given ? QString() : QDir::currentPath()});
            RETURN_IF_FAILED(written);
            for (const Record &record : written->records)
                context.noteShown(record);
            if (context.wantsJson)
                printJson({{"project", *project}, {"brief", written->text}});
            else if (written->text.isEmpty())
                warn(tr("There is nothing to tell yet, so Claude gets no brief here."));
            else
                print(written->text);
            return {};
        });

    Command capture = root.subcommand("capture", "Show or change what is captured in conversations");
    capture.withJson().run([](const Context &context) { return showCapture(context, CaptureSettings::load()); });
    addPauseCommand(capture.subcommand("pause", "Stop reminders and the safety net everywhere"), true);
    addPauseCommand(capture.subcommand("resume", "End a pause"), false);
    addOptOutCommand(capture.subcommand("off", "Store and inject nothing in one project"), true);
    addOptOutCommand(capture.subcommand("on", "Capture in a project again"), false);
    addCaptureSetCommand(
        capture.subcommand("set", "Switch the brief, hints, the handoff or the net, or change the thresholds"));
}

} // namespace daybook::cli
