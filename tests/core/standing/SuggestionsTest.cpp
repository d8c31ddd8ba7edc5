#include "core/standing/Suggestions.h"
#include "core/history/History.h"
#include "core/journal/Journal.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"
#include "tests/core/merge/Machine.h"

namespace daybook::test {

class SuggestionsTest : public QObject
{
    Q_OBJECT

    struct Guarded : Machine
    {
        Caller agent = Caller::agent(u"claude"_s);
        Written added = must(records(agent).add(
            Kind::Entry, {.project = u"app"_s, .title = u"Port"_s, .body = u"It is 80."_s, .tags = {u"ops"_s}}));
        QUuid uid = added.record.uid;
        RecordId id = added.record.id;
        ChangeId corrected = must(records().edit(id, Patch().set(&Content::body, u"It is 8443."_s))).change;
        ChangeId confirmed = must(records().edit(id, Patch().set(&Content::isConfirmed, true))).change;
        Suggestions suggestions{store, Caller::window()};

        QList<WaitingSuggestion> waiting() const { return must(suggestions.list({})).items; }
        qint64 suggestText(const QString &text)
        {
            return must(records(agent).edit(id, Patch().set(&Content::body, text))).suggestion;
        }
    };

private slots:
    void anEditWaitsAndCanBeAcceptedAndUndone()
    {
        Guarded g;
        const Record before = g.record(g.uid);
        const qint64 number = g.suggestText(u"It is 443."_s);
        QCOMPARE(g.suggestText(u"It is 443."_s), number);
        QCOMPARE(g.record(g.uid).content(), before.content());
        QCOMPARE(g.waiting().size(), 1);
        QCOMPARE(g.waiting().first().change.actor, g.agent.actor);
        QVERIFY_FAILS(Suggestions(g.store, g.agent).accept(number), u"Only the person");

        const AcceptedSuggestion accepted = must(g.suggestions.accept(number));
        QCOMPARE(g.record(g.uid).body, u"It is 443.");
        QVERIFY(g.record(g.uid).isConfirmed && !accepted.keptBoth && g.waiting().isEmpty());
        QVERIFY_FAILS(g.suggestions.accept(number), u"not found");
        must(History(g.store, Caller::window()).undo(accepted.change));
        QCOMPARE(g.record(g.uid).body, before.body);
        must(g.suggestions.dismiss(number));
        QVERIFY(g.waiting().isEmpty());
    }

    void acceptingLosesNeitherText_data()
    {
        QTest::addColumn<QString>("suggested");
        QTest::addColumn<QString>("expected");
        QTest::newRow("rewritten") << u"It is 443."_s
                                   << u"It is 9000.\n\nSuggested title: Ports\n\nSuggested text:\n\nIt is 443."_s;
        QTest::newRow("appended to") << u"It is 8443.\nBehind nginx."_s
                                     << u"It is 9000.\n\nSuggested title: Ports\n\nBehind nginx."_s;
    }

    void acceptingLosesNeitherText()
    {
        QFETCH(QString, suggested);
        QFETCH(QString, expected);
        Guarded g;
        const auto patch = [](const QString &title, const QString &body, const QStringList &tags) {
            return Patch().set(&Content::title, title).set(&Content::body, body).set(&Content::tags, tags);
        };
        const qint64 number =
            must(g.records(g.agent).edit(g.id, patch(u"Ports"_s, suggested, {u"theirs"_s}))).suggestion;
        g.edit(g.uid, patch(u"The port"_s, u"It is 9000."_s, {u"ops"_s, u"mine"_s}));
        QVERIFY(must(g.suggestions.accept(number)).keptBoth);
        QCOMPARE(g.record(g.uid).title, u"The port");
        QCOMPARE(g.record(g.uid).body, expected);
        QCOMPARE(g.record(g.uid).tags, QStringList({u"mine"_s, u"theirs"_s}));
    }

    void removingAndReplacingWait()
    {
        Guarded g;
        const Changed removed = must(g.records(g.agent).remove({g.id}));
        const Content successor{.project = u"app"_s, .title = u"New port"_s, .replaces = {g.uid}};
        const AddedEntry added = must(Journal(g.store, g.agent).add(successor));
        QCOMPARE(added.unreplaced, QList<qint64>{1});
        QVERIFY(must(Journal(g.store, g.agent).add(successor)).isRepeat);
        QVERIFY(removed.count == 0 && g.record(g.uid).isLive() && g.successorOf(g.uid).isNull());
        QCOMPARE(g.waiting().size(), 2);

        must(g.suggestions.accept(g.waiting().last().number));
        QCOMPARE(g.successorOf(g.uid), added.record.uid);
        must(g.suggestions.accept(removed.suggestion));
        QVERIFY(!g.record(g.uid).isLive());
    }

    void aBulkRemovalLeavesAndCountsThem()
    {
        Guarded g;
        g.add(Kind::Entry, {.project = u"app"_s, .title = u"Other"_s});
        const Changed removed = must(Journal(g.store, g.agent).removeProject(u"app"_s));
        QVERIFY(removed.count == 1 && removed.confirmedLeft == 1 && g.record(g.uid).isLive());
    }

    void aConfirmedMemoryKeepsItsPlace()
    {
        Guarded g;
        const QUuid top = g.addMemory({}, u"top"_s);
        const QUuid fact = g.addMemory({u"top"_s}, u"fact"_s);
        g.edit(fact, Patch().set(&Content::isConfirmed, true));
        MemoryTree tree(g.store, g.agent);
        QVERIFY(must(tree.remove({u"top"_s})).suggestion != 0);
        const qint64 move = must(tree.move({u"top"_s, u"fact"_s}, {})).suggestion;
        QVERIFY(g.record(top).isLive() && g.record(fact).parent == top);
        must(g.suggestions.accept(move));
        QVERIFY(g.record(fact).parent.isNull());
    }

    void anAgentsUndoWaitsToo()
    {
        Guarded g;
        History history(g.store, g.agent);
        const Record before = g.record(g.uid);
        QVERIFY_FAILS(history.undo(g.confirmed), u"only the person");
        const Changed undone = must(history.undo(g.corrected));
        QCOMPARE(undone.count, 0);
        QCOMPARE(g.record(g.uid).content(), before.content());
        QCOMPARE(g.waiting().first().suggestion.proposed.values.body, u"It is 80.");
        QVERIFY_OK(History(g.store, Caller::window()).undo(g.corrected));
        QVERIFY(must(history.undo(g.added.change)).suggestion != 0);
        QVERIFY(g.record(g.uid).isLive());
    }

    void anAgentsImportWaitsToo_data()
    {
        QTest::addColumn<bool>("isStore");
        QTest::newRow("JSON") << false;
        QTest::newRow("another store") << true;
    }

    void anAgentsImportWaitsToo()
    {
        QFETCH(bool, isStore);
        Guarded g;
        Machine other;
        other.mergeFrom(g);
        other.clock.advance(1h);
        other.setBody(g.uid, u"It is 22."_s);
        other.add(Kind::Entry, {.title = u"Successor"_s, .replaces = {g.uid}});
        const ExportFormat format = isStore ? ExportFormat::Database : ExportFormat::Json;
        const QString file = other.folder.filePath(u"export"_s + extensionOf(format));
        must(exportTo(other.store, Caller::window(), file, format));

        const Record before = g.record(g.uid);
        QVERIFY_CONTAINS(must(importPath(g.store, g.agent, file)).details().join(u' '), u"suggestion");
        QCOMPARE(g.record(g.uid).content(), before.content());
        QVERIFY(g.successorOf(g.uid).isNull());
        QCOMPARE(g.waiting().value(0).suggestion.proposed.values.body, u"It is 22.");
    }

    void anEditFromADeviceThatHadNotHeardOfTheConfirmingWaits()
    {
        for (const bool corrects : {false, true}) {
            Guarded here;
            const Record entry = here.add(Kind::Entry, {.title = u"Queue"_s, .body = u"Redis"_s});
            Machine there;
            there.mergeFrom(here);
            const QString vouched = corrects ? u"NATS"_s : entry.body;
            must(here.records().edit(entry.id, Patch().set(&Content::body, vouched).set(&Content::isConfirmed, true)));
            there.clock.advance(1h);
            must(there.records(here.agent)
                     .edit(there.record(entry.uid).id,
                           Patch().set(&Content::body, u"Kafka"_s).set(&Content::tags, {u"new"_s})));
            for (int round = 0; round < 2; ++round) {
                here.mergeFrom(there);
                there.mergeFrom(here);
            }
            QCOMPARE(here.record(entry.uid).body, vouched);
            QCOMPARE(there.record(entry.uid).content(), here.record(entry.uid).content());
            QCOMPARE(here.waiting().size(), 1);
            must(here.suggestions.accept(here.waiting().first().number));
            there.mergeFrom(here);
            QCOMPARE(there.record(entry.uid).body, u"Kafka"_s);
            QCOMPARE(there.record(entry.uid).tags, QStringList{u"new"_s});
        }
    }

    void aRivalSuccessorDoesNotDisplaceAConfirmedOne()
    {
        Guarded g;
        const QUuid first = g.add(Kind::Entry, {.title = u"Redis"_s}).uid;
        const QUuid vouched = g.add(Kind::Entry, {.title = u"NATS"_s, .replaces = {first}, .isConfirmed = true}).uid;
        g.clock.advance(1h);
        must(g.records(g.agent).add(Kind::Entry, {.title = u"Kafka"_s, .replaces = {first}}));
        QCOMPARE(g.successorOf(first), vouched);
    }

    void renamingTheParentOfAConfirmedMemoryWaits()
    {
        Guarded g;
        const Record parent = g.add(Kind::Memory, {.title = u"preferences"_s});
        g.add(Kind::Memory, {.title = u"tabs"_s, .parent = parent.uid, .isConfirmed = true});
        QCOMPARE(must(g.records(g.agent).edit(parent.id, Patch().set(&Content::body, u"Text"_s))).suggestion, 0);
        const qint64 number =
            must(g.records(g.agent).edit(parent.id, Patch().set(&Content::title, u"old"_s))).suggestion;
        QCOMPARE(g.record(parent.uid).title, parent.title);
        must(g.suggestions.accept(number));
        QCOMPARE(g.record(parent.uid).title, u"old"_s);
    }

    void theyTravelWithTheirRecord()
    {
        Guarded g;
        g.suggestText(u"It is 443."_s);
        for (const ExportFormat format : {ExportFormat::Json, ExportFormat::Database}) {
            const QString file = g.folder.filePath(u"export"_s + extensionOf(format));
            must(exportTo(g.store, Caller::window(), file, format));
            Machine other;
            QVERIFY(
                !must(importPath(other.store, Caller::window(), file)).details().join(u' ').contains(u"newer Daybook"));
            Suggestions there(other.store, Caller::window());
            must(there.accept(must(there.list({})).items.value(0).number));
            QCOMPARE(other.record(g.uid).body, u"It is 443.");
        }
    }

    void theyAreHiddenAndPurgedWithIt()
    {
        Guarded g;
        g.suggestText(u"quokkaport"_s);
        g.setPrivate(g.uid, true);
        QCOMPARE(must(Suggestions(g.store, Caller::commandLine()).list({})).total, 0);
        QCOMPARE(must(History(g.store, g.agent).list({})).size(), 0);
        const QString file = g.folder.filePath(u"export.json"_s);
        must(exportTo(g.store, g.agent, file, ExportFormat::Json));
        QVERIFY(!readFile(file).contains("quokkaport"));
        QVERIFY(g.filesHold("quokkaport"));
        g.purge(g.uid);
        QVERIFY(!g.filesHold("quokkaport"));
    }
};

DAYBOOK_TEST(SuggestionsTest);

} // namespace daybook::test

#include "SuggestionsTest.moc"
