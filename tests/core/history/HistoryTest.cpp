#include "core/history/History.h"
#include "core/backup/Backups.h"
#include "core/history/Trash.h"
#include "core/search/Search.h"
#include "core/wiring/WiredStore.h"
#include "tests/support/TempStore.h"

#include <QDir>

namespace daybook::test {

class HistoryTest : public QObject
{
    Q_OBJECT

    static ChangeId retitle(TempStore &temp, const Record &entry, const QString &title)
    {
        return must(temp.records().edit(entry.id, Patch().set(&Content::title, title))).change;
    }

private slots:
    void undoRefusesToLoseALaterChange()
    {
        TempStore temp;
        History history(temp.store, Caller::window());
        const Record entry = temp.addEntry(u"A"_s);
        const ChangeId toB = retitle(temp, entry, u"B"_s);
        const ChangeId toC = retitle(temp, entry, u"C"_s);
        const ChangeId retag = must(temp.records().edit(entry.id, Patch().set(&Content::tags, {u"t"_s}))).change;
        QVERIFY_FAILS(history.undo(toB), u"Revert the later change first");
        QVERIFY_FAILS(History(temp.store, Caller::commandLine()).undo(toB), u"change %1 has changed"_s.arg(toC));
        QVERIFY_FAILS(history.undo(entry.lastChange), u"has been changed since");

        QVERIFY_OK(history.undo(retag));
        QVERIFY_OK(history.undo(toC));
        QVERIFY_FAILS(history.undo(toC), u"already");
        QVERIFY_OK(history.undo(toB));
        QCOMPARE(must(temp.records().get(entry.id)).content(), entry.content());
        QVERIFY_FAILS(history.undo(999), u"not found");
    }

    void aSummaryGivesThePathOfAMemory()
    {
        TempStore temp;
        const Record people = temp.add(Kind::Memory, {.title = u"people"_s});
        const Record ada = temp.add(Kind::Memory, {.title = u"Ada"_s, .parent = people.uid});
        const History history(temp.store, Caller::agent(u"claude-code"_s));
        QCOMPARE(must(history.summary(ada.lastChange)).text(), u"Added memory: people › Ada"_s);
        QCOMPARE(must(history.versions(ada.id)).first().label, u"people › Ada"_s);

        must(temp.records().remove({ada.id}));
        must(temp.records().edit(people.id, Patch().set(&Content::isPrivate, true)));
        QVERIFY_FAILS(history.summary(people.lastChange), u"not found");
        for (const ChangeSummary &summary : must(history.list({})))
            QVERIFY2(!summary.text().contains(u"people"), qPrintable(summary.text()));
    }

    void undoKeepsLaterChangesToOtherFields()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"A"_s);
        const ChangeId toB = retitle(temp, entry, u"B"_s);
        QVERIFY_OK(temp.records().edit(entry.id, Patch().set(&Content::tags, {u"kept"_s})));
        QVERIFY_OK(History(temp.store, Caller::window()).undo(toB));
        const Record now = must(temp.records().get(entry.id));
        QCOMPARE(now.title + now.tags.join(u','), u"Akept"_s);
    }

    void anUndoCanBeUndone()
    {
        TempStore temp;
        History history(temp.store, Caller::window());
        const Record entry = temp.addEntry(u"A"_s);
        const ChangeId undone = must(history.undo(entry.lastChange)).change;
        QCOMPARE(must(Trash(temp.store, Caller::window()).list({})).total, 1);
        QVERIFY(must(history.list({})).back().isUndone);
        QVERIFY_OK(history.undo(undone));
        QVERIFY_OK(temp.records().get(entry.id));
        QVERIFY(!must(history.list({})).back().isUndone);
    }

    void theListTellsAnUndoFromARedo()
    {
        TempStore temp;
        History history(temp.store, Caller::window());
        ChangeId last = retitle(temp, temp.addEntry(u"first"_s), u"second"_s);
        for (const QStringView verb : {u"Undid", u"Redid", u"Undid"}) {
            last = must(history.undo(last)).change;
            QVERIFY_CONTAINS(must(history.list({})).front().text(), verb);
        }
    }

    void undoKeepsTheTreeWhole()
    {
        TempStore temp;
        History history(temp.store, Caller::window());
        const Record parent = temp.add(Kind::Memory, {.title = u"parent"_s});
        const Record child = temp.add(Kind::Memory, {.title = u"child"_s, .parent = parent.uid});
        QVERIFY_FAILS(history.undo(parent.lastChange), u"has been changed since");
        const ChangeId removal = must(temp.records().remove({child.id})).change;
        temp.add(Kind::Memory, {.title = u"child"_s, .parent = parent.uid});
        QVERIFY_FAILS(history.undo(removal), u"already exists");
    }

    void anAgentCannotUndoItsWayToPrivateText()
    {
        TempStore temp;
        History agent(temp.store, Caller::agent({}));
        const Record entry = temp.add(Kind::Entry, {.title = u"secret"_s, .isPrivate = true});
        const ChangeId cleaned = retitle(temp, entry, u"harmless"_s);
        QVERIFY_FAILS(agent.undo(cleaned), u"not found");
        QVERIFY(must(agent.list({})).isEmpty());

        const ChangeId published = must(temp.records().edit(entry.id, Patch().set(&Content::isPrivate, false))).change;
        QVERIFY_FAILS(agent.undo(cleaned), u"not available");
        QVERIFY_FAILS(agent.undo(published), u"not available");
        QCOMPARE(must(agent.details(cleaned, {})).items.front().before.content.title, QString());
    }

    void aPurgeLeavesNoTextInAnyLiveFile()
    {
        TempStore temp;
        WiredStore other(temp.store.options(), temp.clock); // Keeps the WAL from being deleted.
        QVERIFY_OK(other.open());
        const Backup earlier = must(Backups(temp.store).make(u"manual"_s));
        const Record entry = temp.add(Kind::Entry, {.project = u"zzqproject"_s,
                                                    .title = u"zzqfirst"_s,
                                                    .body = u"zzqbody "_s.repeated(2'000),
                                                    .tags = {u"zzqtag"_s}});
        for (int filler = 0; filler < 30; ++filler)
            temp.addEntry(u"kept %1"_s.arg(filler));
        retitle(temp, entry, u"zzqsecond"_s);
        const Backup later = must(Backups(temp.store).make(u"manual"_s));

        Trash trash(temp.store, Caller::window());
        QVERIFY_FAILS(trash.purge({entry.id}), u"not in the trash");
        const ChangeId removal = must(temp.records().remove({entry.id})).change;
        QVERIFY_FAILS(Trash(temp.store, Caller::agent({})).purge({entry.id}), u"Only the person");
        const Purged purged = must(trash.purge({entry.id}));

        const QList<Backup> holding = Backups(temp.store).holding(purged.uids);
        QCOMPARE(holding.size(), 1);
        QCOMPARE(holding.front().path, later.path);
        QVERIFY(!readFile(earlier.path).contains("zzq") && readFile(later.path).contains("zzq"));
        QVERIFY_FAILS(History(temp.store, Caller::window()).undo(removal), u"not found");
        QVERIFY_FAILS(History(temp.store, Caller::window()).undo(purged.change), u"for good");
        QCOMPARE(must(Search(other, Caller::window()).entries({.query = u"kept"_s}, {.limit = 99})).entries.size(), 30);
        for (const QFileInfo &file : QDir(temp.folder.path()).entryInfoList(QDir::Files))
            QVERIFY2(!readFile(file.filePath()).contains("zzq"), qPrintable(file.fileName()));
    }

    void aPurgeNamesTheBackupFromBeforeAdoption()
    {
        TempStore temp;
        temp.startFrom(fixture(u"samples/journal.db"_s));
        QVERIFY_OK(temp.records().remove(Kind::Entry, 2));
        Trash trash(temp.store, Caller::window());
        const Purged purged = must(trash.purge(must(trash.everything())));
        QCOMPARE(Backups(temp.store).holding(purged.uids).value(0).reason, u"before-migration"_s);
    }
};

DAYBOOK_TEST(HistoryTest);

} // namespace daybook::test

#include "HistoryTest.moc"
