#include "ui/settings/SettingsView.h"
#include "core/platform/Paths.h"
#include "core/settings/StorePath.h"
#include "tests/ui/pages/Gestures.h"
#include "ui/connect/HttpService.h"
#include "ui/settings/GeneralPage.h"
#include "ui/shell/PreferencesGroup.h"

#include <QLineEdit>

using namespace daybook;
using namespace daybook::test;

namespace {

struct SettingsPage : UiStore
{
    SettingsPage()
    {
        showActive(view);
        settle();
    }
    ~SettingsPage() { QFile::remove(paths::configFile()); }

    void renameRepository(const Record &repository, const QString &name)
    {
        view.showSection(SettingsView::Section::Repositories);
        settle();
        auto *field = child<QLineEdit>(view, qPrintable(u"repository%1"_s.arg(repository.id)));
        field->selectAll();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

    Preferences preferences;
    HttpService http{async};
    SettingsView view{async, http, [this] { return makePreferencesGroup(async, preferences); }};
};

} // namespace

class SettingsViewTest : public QObject
{
    Q_OBJECT

private slots:
    /// The offscreen platform has no tray.
    void offersNoTrayWhereThereIsNone()
    {
        SettingsPage page;
        const auto *tray = child<QAbstractButton>(page.view, "traySwitch");
        QVERIFY(!tray->isEnabled());
        QVERIFY(!tray->isChecked());
    }

    void appliesEachSettingAtOnce()
    {
        SettingsPage page;
        clickSegment(page.view, "themeChoice", int(theme::Mode::Dark));
        QVERIFY(theme::isDark());
        clickSegment(page.view, "themeChoice", int(theme::Mode::Light));
        QVERIFY(!theme::isDark());

        click(page.view, "loginSwitch");
        QVERIFY(Preferences().startsAtLogin());
        click(page.view, "loginSwitch");
        QVERIFY(!Preferences().startsAtLogin());
    }

    void backsUpNow()
    {
        SettingsPage page;
        page.addEntry(u"Worth keeping"_s);
        click(page.view, "backUpNow");
        page.settle();
        QCOMPARE(labelText(page.view, "backupSummary"), u"1 backup, the latest just now"_s);
    }

    void movesToAnotherStoreButNotToAForeignFile()
    {
        SettingsPage page;
        auto *general = page.view.findChild<GeneralPage *>();
        const QString before = settings::storePath();
        writeFile(page.folder.filePath(u"letter.db"_s), QByteArray(4096, 'x'));
        general->useStore(page.folder.filePath(u"letter.db"_s));
        page.settle();
        QCOMPARE(page.errors.size(), 1);
        QCOMPARE(settings::storePath(), before);

        general->useStore(page.folder.filePath(u"new.db"_s));
        page.settle();
        QCOMPARE(settings::storePath(), page.folder.filePath(u"new.db"_s));
        QVERIFY_CONTAINS(labelText(page.view, "messageText"), u"starts empty"_s);
    }

    void renamesARepositoryWithOrWithoutItsEntries()
    {
        SettingsPage page;
        const Record repository = page.add(Kind::Project, {.title = u"app"_s, .body = u"0123456789abcdef"_s});
        const Record entry = page.add(Kind::Entry, {.project = u"app"_s, .title = u"Started"_s});
        page.renameRepository(repository, u"tidepool"_s);
        QCOMPARE(must(page.records().get(entry.id)).project, u"tidepool"_s);

        QTest::keyClick(child(page.view, "renamesEntries"), Qt::Key_Space);
        page.renameRepository(repository, u"lantern"_s);
        QCOMPARE(must(page.records().get(repository.id)).title, u"lantern"_s);
        QCOMPARE(must(page.records().get(entry.id)).project, u"tidepool"_s);

        page.renameRepository(repository, u" "_s);
        QCOMPARE(page.errors.size(), 1);
        QCOMPARE(page.view.findChild<QLineEdit *>(u"repository%1"_s.arg(repository.id))->text(), u"lantern"_s);
    }
};

DAYBOOK_TEST(SettingsViewTest);
#include "SettingsViewTest.moc"
