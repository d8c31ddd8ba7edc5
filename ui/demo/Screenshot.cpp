#include "ui/demo/Screenshot.h"

#include "ui/demo/DemoStore.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Preferences.h"

#include <QDir>

namespace daybook {

Result<> saveDemoScreenshot(const StoreOptions &options, const QString &file)
{
    const StoppedClock clock(toInstant(QDateTime({2026, 10, 15}, {16, 20}, QTimeZone::utc())), QTimeZone::utc());
    RETURN_IF_FAILED(fillDemoStore(options, clock));

    theme::apply(theme::Mode::Light);
    AsyncStore store(options, clock);
    store.markThrowaway();
    Preferences preferences;
    MainWindow window(store, preferences);
    window.resize(1200, 740);
    window.show();
    while (!store.isIdle())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();

    QDir().mkpath(QFileInfo(file).path());
    if (!window.grab().save(file))
        return Error{ErrorCode::Unavailable, tr("Cannot write %1.").arg(file)};
    return {};
}

} // namespace daybook
