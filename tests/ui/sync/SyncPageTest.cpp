#include "ui/sync/SyncPage.h"

#include "tests/support/Program.h"
#include "tests/ui/support/UiStore.h"
#include "ui/sync/SyncIndicator.h"
#include "ui/sync/SyncScheduler.h"
#include "ui/widgets/Controls.h"

#include <QDir>
#include <QListWidget>
#include <QSignalSpy>

using namespace daybook;
using namespace daybook::test;

class SyncPageTest : public QObject
{
    Q_OBJECT

private:
    static constexpr int GitTime = 30'000;

    /// The page and the indicator on one store, an empty remote, and another machine.
    struct Scene
    {
        Scene()
        {
            home.git(home.folder.path(), {u"init"_s, u"--bare"_s, remote});
            QVBoxLayout *layout = controls::column(&window, space::XL);
            layout->addWidget(new SyncPage(ui.async));
            layout->addWidget(indicator, 0, Qt::AlignRight);
            showActive(window, {680, 620});
        }

        void setUp(const QString &url) const
        {
            child<QLineEdit>(window, "syncRemote")->setText(url);
            QTest::keyClick(child(window, "syncRemote"), Qt::Key_Return);
        }

        Result<Record> entryOnOther(qint64 number)
        {
            must(sync::run(other.store, {.remote = remote}));
            return other.records().get(Kind::Entry, number);
        }

        Home home;
        QString remote = home.path(u"remote.git"_s);
        TempStore other;
        UiStore ui;
        QWidget window;
        SyncIndicator *indicator = new SyncIndicator(ui.async);
    };

private slots:
    void warnsSetsUpAndTurnsOff()
    {
        Scene scene;
        scene.ui.add(Kind::Entry, {.project = u"tidepool"_s, .title = u"shared"_s});
        scene.ui.add(Kind::Note, {.project = u"client & co"_s, .body = u"stays"_s});
        scene.ui.settle();
        QVERIFY(child(scene.window, "syncWarning")->isVisible());
        QVERIFY(!scene.indicator->isVisible());
        QVERIFY(!child(scene.window, "syncSetUp")->isEnabled());

        auto *problem = child<QLabel>(scene.window, "syncSetUpProblem");
        scene.setUp(scene.home.path(u"nowhere"_s));
        QTRY_VERIFY_WITH_TIMEOUT(problem->isVisible(), GitTime);
        QVERIFY_CONTAINS(problem->text(), u"Cannot reach");
        screenshot(scene.window, u"sync-set-up"_s);

        child<QListWidget>(scene.window, "syncExcluded")->item(0)->setCheckState(Qt::Checked);
        scene.setUp(scene.remote);
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Synced"_s, GitTime);
        QVERIFY(scene.indicator->isVisible() && !problem->isVisible());
        screenshot(scene.window, u"sync-on"_s);
        QVERIFY_OK(scene.entryOnOther(1));
        QVERIFY(!scene.other.records().get(Kind::Note, 1));

        QTest::mouseClick(child(scene.window, "syncTurnOff"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!scene.indicator->isVisible(), GitTime);
        QCOMPARE(scene.ui.errors, QStringList());
    }

    void sendsChangesByItselfAndIsQuietOffline()
    {
        Scene scene;
        SyncScheduler::of(scene.ui.async).setPause(100ms);
        scene.setUp(scene.remote);
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Synced"_s, GitTime);
        scene.ui.addEntry(u"sent unasked"_s);
        QTRY_VERIFY_WITH_TIMEOUT(scene.entryOnOther(1), GitTime);
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Synced"_s, GitTime);

        QVERIFY(QDir().rename(scene.remote, scene.remote + u".away"_s));
        scene.ui.addEntry(u"written offline"_s);
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Offline"_s, GitTime);
        QCOMPARE(scene.ui.errors, QStringList());
        screenshot(scene.window, u"sync-offline"_s);

        QVERIFY(QDir().rename(scene.remote + u".away"_s, scene.remote));
        QTest::mouseClick(scene.indicator, Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Synced"_s, GitTime);
        QVERIFY_OK(scene.entryOnOther(2));
    }

    void settingUpWaitsForAnExclusionWithoutFreezing()
    {
        Scene scene;
        scene.ui.add(Kind::Entry, {.project = u"client"_s, .title = u"stays"_s});
        scene.ui.settle();
        {
            const FileLock lock = must(scene.ui.store.database().lock());
            child<QListWidget>(scene.window, "syncExcluded")->item(0)->setCheckState(Qt::Checked);
            scene.setUp(scene.remote);
        }
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Synced"_s, GitTime);
        QCOMPARE(scene.ui.errors, QStringList());
        QVERIFY(!scene.entryOnOther(1));
    }

    void anExclusionThatFailsIsShownAsSuchAndStopsTheSetUp()
    {
        const Home home;
        home.git(home.folder.path(), {u"init"_s, u"--bare"_s, home.path(u"remote.git"_s)});
        TempStore temp;
        temp.add(Kind::Entry, {.project = u"client"_s, .title = u"stays"_s});
        StoreOptions impatient = temp.store.options();
        impatient.timeout = 50ms;
        AsyncStore store(impatient, temp.clock);
        SyncPage page(store);
        showActive(page);
        const auto *projects = child<QListWidget>(page, "syncExcluded");
        QTRY_VERIFY(projects->count() == 1 && store.isIdle());

        const FileLock lock = must(temp.store.database().lock());
        const QSignalSpy ends(&SyncScheduler::of(store), &SyncScheduler::setUpEnded);
        projects->item(0)->setCheckState(Qt::Checked);
        SyncScheduler::of(store).setUp(home.path(u"remote.git"_s));
        QTRY_COMPARE(projects->item(0)->checkState(), Qt::Unchecked);
        QTRY_COMPARE(ends.size(), 1);
        QCOMPARE(ends.first().first().toString(), QString());
    }

    void theDemoCannotBeSynced()
    {
        UiStore ui;
        ui.async.markThrowaway();
        const SyncPage page(ui.async);
        QVERIFY(!child(page, "syncRemote")->isEnabled());
    }

    void leadsToConflicts()
    {
        Scene scene;
        scene.ui.addEntry(u"title"_s);
        scene.setUp(scene.remote);
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Synced"_s, GitTime);
        must(scene.entryOnOther(1));
        must(scene.other.records().edit(Kind::Entry, 1, Patch().set(&Content::body, u"there"_s)));
        must(scene.ui.records().edit(Kind::Entry, 1, Patch().set(&Content::body, u"here"_s)));
        must(sync::run(scene.other.store));

        SyncScheduler::of(scene.ui.async).syncNow();
        QTRY_COMPARE_WITH_TIMEOUT(scene.indicator->text(), u"Synced · 1 conflict"_s, GitTime);
        const QSignalSpy requests(scene.indicator, &SyncIndicator::conflictsRequested);
        QTest::mouseClick(scene.indicator, Qt::LeftButton);
        QCOMPARE(requests.size(), 1);
    }
};

DAYBOOK_TEST(SyncPageTest);
#include "SyncPageTest.moc"
