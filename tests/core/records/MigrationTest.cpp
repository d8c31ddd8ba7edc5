#include "core/backup/Backups.h"
#include "core/backup/Origin.h"
#include "core/history/History.h"
#include "core/search/IndexListener.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

/// ReleasesTest compares every record with the release's export, and tests/crash runs the release itself.
class MigrationTest : public QObject
{
    Q_OBJECT

    struct Released : TempStore
    {
        Released() { startFrom(fixture(u"releases/0.1.0/journal.db"_s)); }
    };

private slots:
    void aBackupComesFirst()
    {
        Released temp;
        QVERIFY_OK(temp.store.open());
        const QList<Backup> backups = Backups(temp.store).listCounted(Caller::window());
        QCOMPARE(backups.size(), 1);
        QCOMPARE(backups.first().reason, u"before-migration"_s);
        QCOMPARE(Connection(backups.first().path).value("PRAGMA user_version"), 1);
        QVERIFY(backups.first().contents.value_or(Tally()).entries > 0);
        QVERIFY(!must(originOf(temp.store)).ofLostStore);

        Connection sql(temp.store.path());
        QCOMPARE(sql.value("PRAGMA user_version"), 2);
        QVERIFY(indexCoversRecords(sql));
        QCOMPARE(sql.value("SELECT count(*) FROM records WHERE body IS NULL"),
                 sql.value("SELECT count(*) FROM journal_entries"));
    }

    void editsThatTheReleaseHadNotLoggedYetAreKept()
    {
        Released temp;
        QString before;
        {
            Connection sql(temp.store.path());
            before = *sql.value<QString>("SELECT description FROM journal_entries WHERE id = 1");
            sql.execute("UPDATE journal_entries SET description = 'new' WHERE id = 1");
            sql.execute("DELETE FROM journal_entries WHERE id = 2");
            sql.execute("INSERT INTO journal_entries(id, title, description) VALUES(900, 'added', '')");
            // One row goes behind the triggers' back.
            sql.execute("DROP TRIGGER daybook_deleted");
            sql.execute("DELETE FROM journal_entries WHERE id = 3");
        }
        const Record edited = must(temp.records().get(Kind::Entry, 1));
        QCOMPARE(edited.body, u"new"_s);
        QCOMPARE(must(History(temp.store, Caller::window()).versions(edited.id)).first().before.content.body, before);
        QVERIFY_FAILS(temp.records().get(Kind::Entry, 2), u"in the trash");
        QCOMPARE(must(temp.records().get(Kind::Entry, 3)).title, u"Ported the tile parser to C++20"_s);
        QCOMPARE(must(temp.records().get(Kind::Entry, 900)).title, u"added"_s);
    }

    void theIndexIsBuiltFromTheTextThatTheLogKnows()
    {
        Released temp;
        Connection(temp.store.path()).execute("DELETE FROM journal_entries");
        QVERIFY_OK(temp.store.open());
        const Record added = temp.addEntry(u"still works"_s);
        QVERIFY_OK(temp.records().remove({added.id}));
        QCOMPARE(Connection(temp.store.path()).value("SELECT count(*) FROM search_index('keyed')"), 0);
    }

    void theReleaseIsToldToRestartWhileItHasTheStoreOpen()
    {
        Released temp;
        {
            Connection old(temp.store.path());
            old.execute("PRAGMA journal_mode = WAL");
            // Daybook 0.1.0 begins each read and write with these, and asks for an update if the version is higher.
            const auto begin = [&old]() -> Result<> {
                old.value("SELECT 1 FROM outside_edits LIMIT 1");
                return {};
            };
            QVERIFY_OK(guarded(begin));
            temp.addEntry(u"after the upgrade"_s);
            QCOMPARE(old.value("PRAGMA user_version"), 1);
            QVERIFY_FAILS(guarded(begin), u"Restart it");
            temp.store.database().close();
            QVERIFY_OK(temp.store.open());
            QCOMPARE(Backups(temp.store).list().size(), 1);
        }
        temp.store.database().close();
        QVERIFY_OK(temp.store.open());
        QCOMPARE(Connection(temp.store.path()).value("PRAGMA user_version"), 2);
    }

    void aLaterMigrationStopsReadsToo()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"title"_s);
        Connection(temp.store.path()).execute("PRAGMA user_version = 3");
        QVERIFY_FAILS(temp.records().get(entry.id), u"Restart");
    }
};

DAYBOOK_TEST(MigrationTest);

} // namespace daybook::test

#include "MigrationTest.moc"
