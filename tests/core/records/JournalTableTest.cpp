#include "core/history/History.h"
#include "core/search/Search.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class JournalTableTest : public QObject
{
    Q_OBJECT

private slots:
    void anEntrysTextIsStoredOnce()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"title"_s, u"Said Exactly Once."_s);
        const auto copies = [&temp] {
            Connection(temp.store.path()).execute("PRAGMA wal_checkpoint(TRUNCATE)");
            return readFile(temp.store.path()).count("Said Exactly Once.");
        };
        QCOMPARE(copies(), 1);
        for (const bool isPrivate : {true, false}) {
            must(temp.records().edit(entry.id, Patch().set(&Content::isPrivate, isPrivate)));
            QCOMPARE(must(temp.records().get(entry.id)).body, entry.body);
            QCOMPARE(Connection(temp.store.path()).value("SELECT count(*) FROM journal_entries"), isPrivate ? 0 : 1);
        }
    }

    void aTableThatWasMadeAnewIsWatchedAgain()
    {
        TempStore temp;
        temp.addEntry(u"changed"_s, u"walrus"_s);
        temp.addEntry(u"deleted"_s);
        temp.store.database().close();
        for (const char *statement :
             {"DROP TRIGGER daybook_updating", "DROP TRIGGER daybook_deleting",
              "DELETE FROM journal_entries WHERE id = 2", "UPDATE journal_entries SET description = 'narwhal'"})
            Connection(temp.store.path()).execute(statement);

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"only in the backups"_s));
        QVERIFY_FAILS(temp.records().get(Kind::Entry, 2), u"in the trash");
        QCOMPARE(must(Search(temp.store, Caller::window()).entries({.query = u"narwhal"_s}, {})).entries.size(), 1);
        Connection(temp.store.path()).execute("DELETE FROM journal_entries");
        must(History(temp.store, Caller::window()).undo(must(History(temp.store, Caller::window()).latest())));
        QCOMPARE(must(temp.records().get(Kind::Entry, 1)).body, u"narwhal"_s);

        temp.store.database().close();
        Connection(temp.store.path()).execute("DROP TABLE journal_entries");
        QVERIFY_FAILS(temp.store.open(), u"lost the table");
    }

    void whatAnotherProgramOverwritesStaysInTheHistory_data()
    {
        QTest::addColumn<QStringList>("statements");
        QTest::addColumn<QString>("now");
        const QString update = u"UPDATE journal_entries SET description = '%1' WHERE id = 1"_s;
        const QString remove = u"DELETE FROM journal_entries WHERE id = 1"_s;
        const QString insert =
            u"INSERT OR REPLACE INTO journal_entries(id, title, description) VALUES(1, 'one', 'new')"_s;
        QTest::newRow("update") << QStringList{update.arg(u"new")} << u"new"_s;
        QTest::newRow("twice") << QStringList{update.arg(u"between"), update.arg(u"new")} << u"new"_s;
        QTest::newRow("replace") << QStringList{insert} << u"new"_s;
        QTest::newRow("delete and insert") << QStringList{remove, insert} << u"new"_s;
        QTest::newRow("another row takes its id")
            << QStringList{u"UPDATE OR REPLACE journal_entries SET id = 1 WHERE id = 2"_s} << u"second"_s;
        QTest::newRow("delete") << QStringList{remove} << QString();
        QTest::newRow("delete all") << QStringList{u"DELETE FROM journal_entries"_s} << QString();
        QTest::newRow("update and delete") << QStringList{update.arg(u"new"), remove} << QString();
    }

    void whatAnotherProgramOverwritesStaysInTheHistory()
    {
        QFETCH(QStringList, statements);
        QFETCH(QString, now);
        TempStore temp;
        const Record entry = temp.addEntry(u"one"_s, u"original"_s);
        temp.addEntry(u"two"_s, u"second"_s);
        for (const QString &statement : std::as_const(statements))
            Connection(temp.store.path()).execute(statement.toStdString());

        QCOMPARE(temp.records().get(entry.id).value_or(Record()).body, now);
        QVERIFY(must(Search(temp.store, Caller::window()).entries({.query = u"original"_s}, {})).entries.isEmpty());
        History history(temp.store, Caller::window());
        QCOMPARE(must(history.versions(entry.id)).last().after.content.body, u"original"_s);
        must(history.undo(must(history.latest())));
        QCOMPARE(must(temp.records().get(entry.id)).content(), entry.content());
    }
};

DAYBOOK_TEST(JournalTableTest);

} // namespace daybook::test

#include "JournalTableTest.moc"
