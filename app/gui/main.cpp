#include "core/platform/Console.h"
#include "core/platform/Heap.h"
#include "core/platform/Paths.h"
#include "core/platform/StopSignal.h"
#include "core/settings/StoreFolders.h"
#include "ui/demo/DemoStore.h"
#include "ui/demo/Screenshot.h"
#include "ui/shell/Desktop.h"
#include "ui/shell/Preferences.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Language.h"
#include "ui/widgets/Messages.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>

using namespace daybook;

namespace {

using StartRequest = SingleInstance::Request;

int fail(const Error &error)
{
    qCritical("daybook-gui: %s", qUtf8Printable(error.message));
    if (!console::hasErrorOutput() && QGuiApplication::platformName() != u"offscreen")
        messages::tellAndWait(u"Daybook"_s, error.message);
    return 1;
}

/// Logging out or Ctrl+C then saves what is being typed.
void quitOnStopSignal()
{
    static const StopSignal stop([] { QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }); });
}

int runDesktop(const StoreOptions &options, StartRequest request, bool isDemo)
{
    SingleInstance instance(options.path);
    const auto isFirst = instance.claimOrHandOver(request);
    if (!isFirst)
        return fail(isFirst.error());
    if (!*isFirst)
        return 0;

    const SystemClock clock;
    Preferences preferences;
    language::apply(preferences.language());
    theme::apply(preferences.themeMode());
    theme::setZoom(preferences.zoom());
    Desktop desktop(options, clock, preferences);
    if (isDemo) {
        desktop.window().setWindowTitle(tr("Daybook demo"));
        desktop.window().store().markThrowaway();
    }
    QObject::connect(&instance, &SingleInstance::requested, &desktop, &Desktop::take);
    QObject::connect(&desktop, &Desktop::finished, qApp, [] { QCoreApplication::exit(); });
    quitOnStopSignal();
    desktop.take(request);
    return QApplication::exec();
}

int runDemo(StartRequest request, const QString &screenshot)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail({ErrorCode::Unavailable, tr("Cannot make a temporary folder: %1").arg(folder.errorString())});
    qputenv("XDG_STATE_HOME", folder.filePath(u"state"_s).toLocal8Bit()); // Its receipts are thrown away too.
    const StoreOptions options{.path = folder.filePath(u"demo.db"_s), .stateFolder = paths::stateFolder()};
    if (!screenshot.isEmpty()) {
        const auto saved = saveDemoScreenshot(options, screenshot);
        return saved ? 0 : fail(saved.error());
    }
    const auto filled = fillDemoStore(options, SystemClock());
    return filled ? runDesktop(options, request, true) : fail(filled.error());
}

} // namespace

int main(int argc, char **argv)
{
    console::start(argc, argv);
    keepHeapSmall();
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"daybook"_s);
    QApplication::setApplicationVersion(QStringLiteral(DAYBOOK_VERSION));
    QApplication::setDesktopFileName(u"daybook"_s);
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setWindowIcon(theme::applicationIcon());

    const QCommandLineOption db(u"db"_s, tr("The store to open."), u"path"_s);
    const QCommandLineOption quickAdd(u"quick-add"_s, tr("Open the quick-add box instead of the window."));
    const QCommandLineOption background(u"background"_s, tr("Start in the tray, where there is one."));
    const QCommandLineOption demo(u"demo"_s, tr("Open a throwaway store of made-up content."));
    const QCommandLineOption screenshot(u"screenshot"_s, tr("With --demo: save a picture of the window, and end."),
                                        u"file"_s);
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("The window of Daybook, a local memory that you and Claude share."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({db, quickAdd, background, demo, screenshot});
    parser.process(application);
    if (!parser.positionalArguments().isEmpty())
        return fail(
            {ErrorCode::Invalid,
             tr("Unexpected argument: %1. To open a store, use --db.").arg(parser.positionalArguments().first())});
    if (parser.isSet(demo) && parser.isSet(db))
        return fail({ErrorCode::Invalid, tr("--demo has a store of its own, and cannot take --db.")});
    if (parser.isSet(screenshot) && !parser.isSet(demo))
        return fail({ErrorCode::Invalid, tr("--screenshot needs --demo.")});

    StartRequest request = parser.isSet(background) ? StartRequest::Background : StartRequest::Window;
    if (parser.isSet(quickAdd))
        request = StartRequest::QuickAdd;
    if (parser.isSet(demo))
        return runDemo(request, parser.value(screenshot));
    const QString store = settings::enterStore(parser.value(db));
    settings::noteFoldersFor(store); // The window changes settings.
    return runDesktop({.path = store}, request, false);
}
