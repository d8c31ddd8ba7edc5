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

    enum class Part { Everything, WhatSyncs };

    /// Checks that an export of the store has every record of the release's export, with every field that it had.
    static void compareWithExport(const Home &home, const QString &folder, Part part = Part::Everything)
    {
        QCOMPARE(home.run({u"export"_s, u"now.json"_s, u"--private"_s}).exitCode, 0);
        const Json now = Json::parse(readFile(home.path(u"now.json"_s)).toStdString());
        const Json then = Json::parse(readFile(folder + u"/export.json"_s).toStdString());
        for (const char *kind : {"entries", "memories", "notes"}) {
            std::map<Json, Json> found;
            for (const Json &record : now.at(kind))
                found[record.at("uid")] = record;
            QVERIFY(!found.empty());
            for (Json record : then.at(kind)) {
                if (part == Part::WhatSyncs) {
                    if (record.at("private") == true)
                        continue;
                    record.erase("id");
                }
                const auto same = found.extract(record.at("uid"));
                QVERIFY2(same, record.dump().c_str());
                for (const auto &field : record.items())
                    QCOMPARE(member(same.mapped(), field.key()).dump(), field.value().dump());
            }
            QVERIFY(found.empty());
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

    void theRemoteSyncsWhole_data() { addReleases(); }
    void theRemoteSyncsWhole()
    {
        QFETCH(QString, folder);
        const Home home;
        const QString remote = home.path(u"remote.git"_s);
        const QString files = u"--work-tree=%1/remote"_s.arg(folder);
        home.git(home.folder.path(), {u"init"_s, u"--bare"_s, remote});
        home.git(remote, {files, u"add"_s, u"--all"_s});
        home.git(remote, {files, u"commit"_s, u"--message=Release"_s});
        QCOMPARE(home.run({u"sync"_s, u"--remote"_s, remote}).exitCode, 0);
        compareWithExport(home, folder, Part::WhatSyncs);
        QVERIFY_CONTAINS(home.run({u"trash"_s}).out, u"Wrapped the old C decoder");
    }
};

DAYBOOK_TEST(ReleasesTest);

} // namespace daybook::test

#include "ReleasesTest.moc"
