#include "core/platform/CloudFolders.h"
#include "core/platform/Paths.h"
#include "core/settings/StorePath.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/TempStore.h"

#include <QDir>

using namespace daybook;
using namespace daybook::test;

/// Paths of a store that do not lead where they seem to, or not to a safe place.
class StorePlaceTest : public QObject
{
    Q_OBJECT

private slots:
    void variablesAreFilledIn()
    {
        const QString expected = settings::storePath(u"~/a/j.db"_s);
        qputenv("DAYBOOK_TEST_FOLDER", "a");
        for (const char *path :
             {"${HOME}/a/j.db", "$HOME/a/j.db", "%USERPROFILE%/a/j.db", "${userHome}/a/j.db", "${env:HOME}/a/j.db",
              "~/${DAYBOOK_TEST_FOLDER}/j.db", "${DAYBOOK_TEST_UNSET:-~/a}/j.db"})
            QCOMPARE(settings::storePath(QString::fromLatin1(path)), expected);
        QCOMPARE(paths::expand(u"$HOME/${DAYBOOK_TEST_FOLDER}"_s), paths::home() + u"/${DAYBOOK_TEST_FOLDER}"_s);
        const QString odd = QDir::rootPath() + u"none/50%/a$b/j.db"_s;
        QCOMPARE(settings::storePath(odd), odd);
    }

    void oneThatIsNotSetMakesNoFolder()
    {
        const QTemporaryDir folder;
        const FakeClock clock;
        WiredStore store({.path = settings::storePath(folder.filePath(u"${DAYBOOK_TEST_UNSET}/j.db"_s))}, clock);
        QVERIFY_FAILS(Records(store, Caller::window()).add(Kind::Note, {.body = u"a"_s}),
                      u"${DAYBOOK_TEST_UNSET}, which is not set"_s);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aStoreUnderTheVariablesNameIsStillFound()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"${HOME}/j.db"_s);
        writeFile(path, "x");
        QCOMPARE(settings::storePath(path), QFileInfo(path).canonicalFilePath());
    }

    void tellsACloudFolder_data()
    {
        QTest::addColumn<QString>("service");
        const auto row = [](const char *folder, const char *service) {
            QTest::newRow(folder) << QString::fromLatin1(service);
        };
        row("Dropbox/notes", "Dropbox");
        row("Dropbox (Work)", "Dropbox");
        row("OneDrive - Contoso/Documents", "OneDrive");
        row("Library/CloudStorage/GoogleDrive-a@example.invalid", "Google Drive");
        row("Library/Mobile Documents/com~apple~CloudDocs", "iCloud Drive");
        row("shared/deep", "Syncthing");
        row("code/dropbox-clone", "");
        row(".claude", "");
    }

    void tellsACloudFolder()
    {
        const QTemporaryDir home;
        writeFile(home.filePath(u".dropbox/info.json"_s), "{}");
        writeFile(home.filePath(u"shared/.stfolder/x"_s), "x");
        QTEST(files::cloudServiceOf(home.filePath(QString::fromLatin1(QTest::currentDataTag()) + u"/j.db"_s)),
              "service");
    }
};

DAYBOOK_TEST(StorePlaceTest);
#include "StorePlaceTest.moc"
