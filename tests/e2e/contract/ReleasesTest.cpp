#include "tests/e2e/contract/Interface.h"

#include <QDir>

namespace daybook::test {

class ReleasesTest : public QObject
{
    Q_OBJECT

    static void addReleases()
    {
        QTest::addColumn<QString>("folder");
        const QFileInfoList folders = QDir(fixture(u"releases"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!folders.isEmpty());
        for (const QFileInfo &folder : folders)
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }

    /// Checks that an export of the store has every record of the release's export, with every field that it had.
    static void compareWithExport(const Home &home, const QString &folder)
    {
        QCOMPARE(home.run({u"export"_s, u"now.json"_s, u"--private"_s}).exitCode, 0);
        const Json now = Json::parse(readFile(home.path(u"now.json"_s)).toStdString());
        const Json then = Json::parse(readFile(folder + u"/export.json"_s).toStdString());
        for (const char *kind : {"entries", "memories", "notes"}) {
            QVERIFY(!then.at(kind).empty());
            QCOMPARE(now.at(kind).size(), then.at(kind).size());
            for (size_t index = 0; index < then[kind].size(); ++index) {
                for (const auto &field : then[kind][index].items())
                    QCOMPARE(member(now[kind][index], field.key()).dump(), field.value().dump());
            }
        }
    }

private slots:
    void offersSomething()
    {
        const QStringList offered = offeredInterface();
        QVERIFY(offered.contains(u"tool journal_search limit: integer")
                && offered.contains(u"daybook trash purge --yes"));
        if (const QString file = qEnvironmentVariable("DAYBOOK_INTERFACE_FILE"); !file.isEmpty())
            writeFile(file, offered.join(u'\n').toUtf8() + '\n');
    }

    void nothingWasRemoved_data() { addReleases(); }
    void nothingWasRemoved()
    {
        QFETCH(QString, folder);
        const QStringList offered = offeredInterface();
        for (const QString &line : QString::fromUtf8(readFile(folder + u"/interface.txt"_s)).trimmed().split(u'\n'))
            QVERIFY2(offered.contains(line), qPrintable(line));
    }

    void theStoreOpensWhole_data() { addReleases(); }
    void theStoreOpensWhole()
    {
        QFETCH(QString, folder);
        const Home home;
        writeFile(home.storePath(), readFile(folder + u"/journal.db"_s));
        compareWithExport(home, folder);
        QVERIFY_CONTAINS(home.run({u"search"_s, u"连接池"_s}).out, u"[12]");
        QVERIFY_CONTAINS(home.run({u"trash"_s}).out, u"entry 4: Wrapped the old C decoder");
        QVERIFY_CONTAINS(home.run({u"history"_s}).out, u"Purged entry 5");
        QCOMPARE(home.run({u"undo"_s, u"7"_s}).exitCode, 0);
        QVERIFY_CONTAINS(home.run({u"memory"_s, u"show"_s, u"projects"_s, u"tidepool"_s}).out,
                         u"Tide forecast service.");
    }

    void theExportImportsWhole_data() { addReleases(); }
    void theExportImportsWhole()
    {
        QFETCH(QString, folder);
        const Home home;
        QCOMPARE(home.run({u"import"_s, folder + u"/export.json"_s, u"--private"_s}).exitCode, 0);
        compareWithExport(home, folder);
    }
};

DAYBOOK_TEST(ReleasesTest);

} // namespace daybook::test

#include "ReleasesTest.moc"
