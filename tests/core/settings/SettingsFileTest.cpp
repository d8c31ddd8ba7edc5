#include "core/settings/SettingsFile.h"

#include "core/platform/Paths.h"
#include "core/settings/CaptureSettings.h"
#include "core/settings/StorePath.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class SettingsFileTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(paths::configFile()); }

    void readsTheReleasedKeys()
    {
        writeFile(paths::configFile(), "[capture]\npaused=true\nbrief=false\nnet=false\nprompts=7\nminutes=9\n"
                                       "excluded=a, \"b,c\"\n[claude-code]\nassistant-offered=true\n"
                                       "[store]\npath=/data/j.db\n[window]\ntheme=dark\ntray=false\n");
        QCOMPARE(CaptureSettings::load(), (CaptureSettings{true, false, false, 7, 9, {u"a"_s, u"b,c"_s}}));
        QCOMPARE(settings::storePath(), QFileInfo(u"/data/j.db"_s).absoluteFilePath());
        const SettingsFile file;
        QVERIFY(file.get(settings::AssistantOffered));
        QCOMPARE(file.get(settings::WindowTheme), u"dark"_s);
        QVERIFY(!file.get(settings::WindowTray));
    }

    void aCountStaysInItsRange()
    {
        writeFile(paths::configFile(), "[capture]\nprompts=many\nminutes=99999\n");
        QCOMPARE(SettingsFile().get(settings::ReminderPrompts), 3);
        QCOMPARE(SettingsFile().get(settings::ReminderMinutes), 24 * 60);
    }

    void savingKeepsUnknownKeys()
    {
        writeFile(paths::configFile(), "[capture]\nexcluded=a\nlater=1\n");
        QCOMPARE(CaptureSettings::load().excludedProjects, QStringList{u"a"_s});
        QVERIFY_OK(CaptureSettings().save());
        const QByteArray saved = readFile(paths::configFile()).replace("\r", "");
        QVERIFY(saved.contains("\nlater=1\n") && saved.contains("\nminutes=30\n"));
        QVERIFY(!saved.contains("excluded"));
    }
};

DAYBOOK_TEST(SettingsFileTest);

} // namespace daybook::test

#include "SettingsFileTest.moc"
