#include "core/backup/Backups.h"
#include "core/history/History.h"
#include "core/records/ChangeLog.h"
#include "core/search/Search.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/Privacy.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class StoreTest : public QObject
{
    Q_OBJECT

    static QStringList journalRows(const QString &path)
    {
        return Connection(path).column<QString>(
            "SELECT quote(id) || quote(created_at) || quote(project) || quote(title) "
            "|| quote(description) || quote(tags) FROM journal_entries ORDER BY id");
    }

    static QList<Record> found(TempStore &temp, const QString &query)
    {
        return must(Search(temp.store, Caller::window()).entries({.query = query}, {.limit = 100})).entries;
    }

    static QUuid deviceOfNextChange(Store &store)
    {
        const ChangeId change = must(Records(store, Caller::window()).add(Kind::Note, {.body = u"n"_s})).change;
        return must(
            store.read([&](Connection &sql) -> Result<QUuid> { return changelog::change(sql, change)->device; }));
    }

private slots:
    void adoptsAJournalInPlaceAfterABackup()
    {
        TempStore temp;
        temp.startFrom(fixture(u"samples/journal.db"_s));
        const QStringList original = journalRows(temp.store.path());
        QCOMPARE(original.size(), 25);

        QCOMPARE(found(temp, {}).size(), 25);
        QCOMPARE(journalRows(temp.store.path()), original);
        QCOMPARE(must(temp.records().get(Kind::Entry, 12)).title, u"修复数据库连接池泄漏"_s);
        QCOMPARE(temp.addEntry(u"next"_s).number, 28); // That tool had given out 27.

        const QList<Backup> backups = Backups(temp.store).list();
        QCOMPARE(backups.size(), 1);
        QCOMPARE(journalRows(backups.front().path), original);
        QVERIFY(isForThisUserAlone(backups.front().path));
        if (ThisSystem != System::Windows) // There it keeps the rules of the profile, which let nobody else in.
            QVERIFY(isForThisUserAlone(temp.store.path()));
    }

    void twoMachinesAdoptTheSameIds()
    {
        TempStore one;
        TempStore two;
        QSet<QUuid> uids;
        for (TempStore *temp : {&one, &two}) {
            temp->startFrom(fixture(u"samples/journal.db"_s));
            Connection(temp->store.path())
                .execute("INSERT INTO journal_entries SELECT NULL, created_at, project, title, "
                         "description, tags FROM journal_entries WHERE id = 1");
            for (const Record &entry : found(*temp, {}))
                uids.insert(entry.uid);
        }
        QCOMPARE(uids.size(), 26);
    }

    void keepsAdoptedDataThatBreaksTheRules()
    {
        TempStore temp;
        temp.startFrom(fixture(u"samples/journal.db"_s));
        const QString huge(2'000'000, u'x');
        Connection(temp.store.path())
            .execute("INSERT INTO journal_entries VALUES(90, 'some day', NULL, '', ?, ' a ,,b')", huge);
        const QStringList before = journalRows(temp.store.path());
        QVERIFY_OK(temp.records().edit(Kind::Entry, 90, Patch().set(&Content::isPinned, true)));
        QCOMPARE(must(temp.records().get(Kind::Entry, 90)).body, huge);
        QCOMPARE(journalRows(temp.store.path()), before);
    }

    void takesInWhatAnotherProgramWrites()
    {
        TempStore temp;
        const Record own = temp.addEntry(u"alpha"_s);
        Connection other(temp.store.path());
        const qint64 id =
            other.insert("INSERT INTO journal_entries(title, description, tags) VALUES('beta', '', 'x,y')");
        QCOMPARE(found(temp, u"beta #y"_s).value(0).number, id);

        other.execute("UPDATE journal_entries SET title = 'gamma' WHERE id = ?", own.number);
        QCOMPARE(found(temp, u"gamma"_s).value(0).uid, own.uid);
        QCOMPARE(other.execute("DELETE FROM journal_entries"), 2);
        QVERIFY(found(temp, {}).isEmpty());

        History history(temp.store, Caller::window());
        const Change deletion = must(history.list({})).front().change;
        QCOMPARE(deletion.actor.role, Actor::Role::Outside);
        QVERIFY_OK(history.undo(deletion.id));
        QCOMPARE(journalRows(temp.store.path()).size(), 2);
    }

    void privateAndTrashedEntriesLeaveTheTableAndKeepTheirIds()
    {
        TempStore temp;
        const Record trashed = temp.addEntry(u"trashed"_s);
        QVERIFY_OK(temp.records().remove({trashed.id}));
        const Record hidden = temp.add(Kind::Entry, {.title = u"hidden"_s, .isPrivate = true});
        QVERIFY(journalRows(temp.store.path()).isEmpty());

        Connection other(temp.store.path());
        QCOMPARE(other.insert("INSERT INTO journal_entries(title, description) VALUES('new', '')"), hidden.number + 1);
        other.execute("INSERT INTO journal_entries(id, title, description) VALUES(?, 'squatter', '')", hidden.number);
        QCOMPARE(found(temp, {}).size(), 3);
        QCOMPARE(must(temp.records().get(Kind::Entry, hidden.number)).title, u"hidden"_s);
    }

    void refusesAndLeavesUntouched_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << u"newer Daybook (format 99"_s;
        QTest::newRow("foreign") << u"another program"_s;
        QTest::newRow("header") << u"daybook restore"_s;
        QTest::newRow("truncated") << u"damaged"_s;
    }

    void refusesAndLeavesUntouched()
    {
        QFETCH(QString, cause);
        const QByteArray fault = QTest::currentDataTag();
        TempStore temp;
        const QString path = temp.store.path();
        if (fault == "foreign") {
            Connection(path).execute("CREATE TABLE recipes(name)");
        } else {
            temp.addEntry(u"kept"_s);
            temp.store.database().close();
            if (fault == "newer")
                Connection(path).execute("PRAGMA user_version = 99");
            else
                writeFile(path,
                          fault == "header" ? readFile(path).replace(0, 6, "broken") : readFile(path).left(6'000));
        }
        const QByteArray before = readFile(path);
        QVERIFY_FAILS(temp.records().add(Kind::Note, {.body = u"n"_s}), cause);
        QVERIFY_FAILS(temp.records().get(1), cause);
        QCOMPARE(readFile(path), before);
    }

    void stopsWritingOnceANewerDaybookHasMigrated()
    {
        TempStore temp;
        temp.addEntry(u"first"_s);
        Connection(temp.store.path()).execute("PRAGMA user_version = 99");
        QVERIFY_FAILS(temp.records().add(Kind::Note, {.body = u"n"_s}), u"newer Daybook");
    }

    void rebuildsAnIndexOfAnotherVersion()
    {
        TempStore temp;
        temp.addEntry(u"findable"_s);
        temp.store.database().close();
        Connection(temp.store.path()).execute("UPDATE search_state SET version = 0");
        Connection(temp.store.path()).execute("DELETE FROM words");
        QCOMPARE(found(temp, u"findable"_s).size(), 1);
    }

    void givesUpOnABusyStoreWithAClearError()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"first"_s);
        temp.store.database().setTimeout(20ms);
        const FileLock held = must(temp.store.database().lock());
        QVERIFY_FAILS(temp.records().add(Kind::Note, {.body = u"n"_s}), u"busy");
        QVERIFY_OK(temp.records().get(entry.id));
    }

    void aFailedWriteChangesNothing()
    {
        TempStore temp;
        QVERIFY_FAILS(temp.store.write(Caller::window(), Action::Add,
                                       [](Transaction &tx) -> Result<> {
                                           tx.create(Kind::Entry, {.title = u"lost"_s});
                                           tx.sql().execute("SELECT no_such_column");
                                           return {};
                                       }),
                      u"no_such_column");
        QCOMPARE(must(History(temp.store, Caller::window()).latest()), 0);
        QCOMPARE(temp.addEntry(u"next"_s).number, 1);
    }

    void textComesBackExactly()
    {
        TempStore temp;
        for (const QString &text : {u"\ufeffmark"_s, u"\ufffeswapped"_s, u"'; DROP TABLE records; -- %1 \r\n\t🚀"_s}) {
            const Record entry = temp.addEntry(text, text);
            QCOMPARE(must(temp.records().get(entry.id)).content(), entry.content());
            const ChangeId edit = must(temp.records().edit(entry.id, Patch().set(&Content::body, u"other"_s))).change;
            QVERIFY_OK(History(temp.store, Caller::window()).undo(edit));
            QCOMPARE(must(temp.records().get(entry.id)).body, text);
        }
    }

    void aCopyIsANewDevice()
    {
        TempStore temp;
        const QUuid device = deviceOfNextChange(temp.store);
        temp.store.database().close();
        QCOMPARE(deviceOfNextChange(temp.store), device);
        temp.store.database().close();

        StoreOptions options = temp.store.options();
        options.path = temp.folder.filePath(u"copy.db"_s);
        QVERIFY(QFile::copy(temp.store.path(), options.path));
        WiredStore copy(options, temp.clock);
        QVERIFY(deviceOfNextChange(copy) != device);
    }

    void stampsGrowWhenTheClockGoesBack()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"first"_s);
        for (const QString &title : {u"second"_s, u"third"_s}) {
            temp.clock.advance(-24h);
            QVERIFY_OK(temp.records().edit(entry.id, Patch().set(&Content::title, title)));
        }
        QCOMPARE(must(History(temp.store, Caller::window()).versions(entry.id)).front().after.content.title,
                 u"third"_s);
    }
};

DAYBOOK_TEST(StoreTest);

} // namespace daybook::test

#include "StoreTest.moc"
