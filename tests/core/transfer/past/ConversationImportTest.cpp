#include "core/history/History.h"
#include "core/history/Trash.h"
#include "core/projects/Projects.h"
#include "core/sync/Settings.h"
#include "core/transfer/past/Past.h"
#include "tests/core/capture/HookRig.h"
#include "tests/core/transfer/TransferStore.h"
#include "tests/support/ScriptedTranscript.h"

namespace daybook::test {

/// What an import of conversations adds, changes and leaves alone.
class ConversationImportTest : public QObject
{
    Q_OBJECT

    struct Rig : TransferStore
    {
        QString talks = folder.filePath(u"talks"_s);
        ScriptedTranscript talk =
            ScriptedTranscript().ask(u"Move the queue to NATS"_s).edit(u"queue.go"_s).say(u"It is moved."_s);

        ImportSummary run(bool isPreview = false)
        {
            talk.save(talks);
            return must(importPath(store, Caller::window(), talks, {.isPreview = isPreview}));
        }
        void goOn() { talk.ask(u"Why NATS?"_s).say(u"It has no broker to run."_s); }
        void addTalk(const QString &session, const QString &cwd) const
        {
            ScriptedTranscript{session, cwd}.ask(u"Talk in "_s + session).say(u"Yes."_s).save(talks);
        }
    };

    static void changeCapture(const std::function<void(CaptureSettings &)> &change)
    {
        CaptureSettings capture = CaptureSettings::load();
        change(capture);
        must(capture.save());
    }

    static QStringList projectLines(const ImportSummary &summary)
    {
        QStringList lines;
        std::ranges::transform(summary.projects, std::back_inserter(lines), &ImportedProject::text);
        lines.sort();
        return lines;
    }

private slots:
    void cleanup() { QFile::remove(paths::configFile()); }

    void addsNothingTwiceAndUpdatesWhatWentOn()
    {
        Rig t;
        QCOMPARE(t.run().added.entries, 1);
        const ImportSummary again = t.importFile(t.talks);
        QCOMPARE(again.known, 1);
        QCOMPARE(again.change, 0);

        const QString older = t.talk.save(t.folder.filePath(u"copy"_s));
        t.goOn();
        QCOMPARE(t.run(true).changed, 1);
        QCOMPARE(t.run().changed, 1);
        QVERIFY(!t.importFile(older).changesAnything());
        QCOMPARE(t.all(Kind::Entry).size(), 1);
        QVERIFY_CONTAINS(t.all(Kind::Entry).first().body, u"no broker"_s);
    }

    void aForksCopyOfItsPastIsKnown()
    {
        Rig t;
        writeFile(t.talks + u"/fork.jsonl"_s, QByteArray(t.talk.bytes).replace("first", "fork"));
        QCOMPARE(t.run(true).added.entries, 1);
        QCOMPARE(t.run().added.entries, 1);
    }

    void whatThePersonEditedStaysSo()
    {
        Rig t;
        t.run();
        t.edit(t.all(Kind::Entry).first(), Patch().set(&Content::title, u"Mine"_s).set(&Content::project, u"moved"_s));
        t.goOn();
        t.run();
        const Record entry = t.all(Kind::Entry).first();
        QCOMPARE(entry.title, u"Mine"_s);
        QCOMPARE(entry.project, u"moved"_s);
        QVERIFY_CONTAINS(entry.body, u"no broker"_s);

        t.edit(entry, Patch().set(&Content::body, u"My words"_s));
        t.talk.say(u"More."_s);
        QVERIFY(!t.run().changesAnything());
    }

    void whatThePersonDeletedStaysSo()
    {
        Rig t;
        t.run();
        const RecordId id = t.all(Kind::Entry).first().id;
        must(t.records().remove({id}));
        t.goOn();
        QVERIFY(!t.run().changesAnything());
        must(Trash(t.store, Caller::window()).purge({id}));
        t.talk.say(u"More."_s);
        QVERIFY(!t.run().changesAnything());
    }

    void isOneUndoAfterWhichItIsNewAgain()
    {
        Rig t;
        t.addTalk(u"second"_s, u"/home/dev/blog"_s);
        must(History(t.store, Caller::window()).undo(t.run().change));
        QVERIFY(t.all(Kind::Entry).isEmpty());
        QCOMPARE(t.importFile(t.talks).added.entries, 2);
    }

    void aCancelledImportLeavesNothing()
    {
        Rig t;
        t.talk.save(t.talks);
        std::stop_source stop;
        const Task task{stop.get_token(), [&stop](int percent) {
                            if (percent > 80)
                                stop.request_stop();
                        }};
        QVERIFY_FAILS(importPath(t.store, Caller::window(), t.talks, {.task = task}), u"Cancelled"_s);
        QCOMPARE(t.importFile(t.talks).added.entries, 1);
    }

    void thePreviewCountsByProjectAndSaysWhatSyncWouldSend()
    {
        Rig t;
        const Home home;
        t.addTalk(u"second"_s, home.makeRepository(u"blog"_s) + u"/gone"_s);
        t.addTalk(u"third"_s, home.folder.path() + u"/gone/client/src"_s);
        QVERIFY_CONTAINS(t.run(true).remarks.join(u' '), u"Sync is off"_s);

        must(t.store.database().write([](Connection &sql) -> Result<> {
            sync::setRemote(sql, u"/srv/daybook.git"_s);
            return {};
        }));
        must(sync::setProjectExcluded(t.store, u"client"_s, true));
        const ImportSummary preview = t.run(true);
        QCOMPARE(projectLines(preview), (QStringList{u"blog: 1 new entry, sent by sync"_s, u"client: 1 new entry"_s,
                                                     u"shop: 1 new entry, sent by sync"_s}));
        QVERIFY_CONTAINS(preview.remarks.join(u' '), u"Sync would send these entries to /srv/daybook.git"_s);
        QVERIFY(t.all(Kind::Entry).isEmpty());
        QVERIFY(must(Projects(t.store, Caller::window()).repositories()).isEmpty());
        QCOMPARE(projectLines(t.run()), projectLines(preview));
    }

    void leavesOutProjectsWithCaptureOff()
    {
        Rig t;
        const Home home;
        const QString secret = home.makeRepository(u"secret"_s);
        changeCapture([](CaptureSettings &capture) { capture.excludedProjects = {u"Secret"_s, u"removed"_s}; });
        t.addTalk(u"second"_s, secret);
        t.addTalk(u"third"_s, u"/home/dev/removed/src"_s);
        t.talk.ask(u"Port that to the other one"_s).edit(secret + u"/a.go"_s).say(u"Ported."_s);
        QCOMPARE(projectLines(t.run()).join(u"; "),
                 u"removed: left out, since capture is off there; secret: left out, since capture is off there; "
                 "shop: 1 new entry"_s);
        QVERIFY(!t.dump().join(u' ').contains(u"Port"));

        changeCapture([](CaptureSettings &capture) { capture.excludedProjects.clear(); });
        QCOMPARE(t.importFile(t.talks).added.entries, 2);
    }

    void pathsStartAtTheRepositorysRoot()
    {
        NEEDS_UNIX("symbolic links for every user");
        Rig t;
        const Home home;
        QVERIFY(QFile::link(home.makeRepository(u"app"_s), home.path(u"link"_s)));
        writeFile(home.path(u"app/web/a.js"_s), "");
        t.talk = ScriptedTranscript{.cwd = home.path(u"link/web"_s)};
        t.talk.ask(u"Mend it"_s).edit(u"a.js"_s).edit(u"../README"_s).edit(u"../../other/b"_s);
        t.run();
        QCOMPARE(t.all(Kind::Entry).first().project, u"app"_s);
        QCOMPARE(t.all(Kind::Entry).first().files, (QStringList{u"web/a.js"_s, u"README"_s}));
    }

    void aFolderOfNotesWithATranscriptStaysOne()
    {
        Rig t;
        writeFile(t.talks + u"/a.md"_s, "A");
        writeFile(t.talks + u"/b.md"_s, "B");
        QCOMPARE(t.run().added.entries, 0);
        QVERIFY(!t.all(Kind::Memory).isEmpty());
    }

    void anAgentGetsOnlyThePreview()
    {
        Rig t;
        const QString path = t.talk.save(t.talks);
        QCOMPARE(must(importPath(t.store, Caller::agent(u"a"_s), path, {.isPreview = true})).added.entries, 1);
        QVERIFY_FAILS(importPath(t.store, Caller::agent(u"a"_s), path), u"Only the user"_s);
        QVERIFY(t.all(Kind::Entry).isEmpty());
    }

    void theSafetyNetsEntryIsNotDoubled()
    {
        HookRig rig;
        ScriptedTranscript talk{rig.session, rig.cwd};
        const auto bringIn = [&] {
            return must(importPath(rig.store, Caller::window(), talk.save(rig.folder.path())));
        };
        talk.ask(u"Move the queue to NATS"_s).edit(u"queue.go"_s).say(u"It is moved."_s);
        QCOMPARE(bringIn().added.entries, 1);

        rig.start();
        rig.prompt(u"Move the queue to NATS"_s);
        rig.edit(u"queue.go"_s);
        rig.stop(u"It is moved."_s);
        rig.end();
        const Record net = rig.netEntries().value(0);
        talk.time += 2h;
        talk.ask(u"Translate the checkout page"_s).say(u"Translated."_s);
        const ImportSummary summary = bringIn();
        QCOMPARE(summary.added.entries, 1);
        QCOMPARE(summary.changed, 1);
        QVERIFY(!rig.records().get(Kind::Entry, 1));
        QVERIFY(must(rig.records().get(net.id)).content() == net.content());
    }

    void theEntryOfRelease010IsRecognisedByItsText()
    {
        Rig t;
        const Content old{
            .project = u"shop"_s,
            .title = u"Move the queue to NATS"_s,
            .body = u"Goal: Move the queue to NATS\n\nFiles edited:\n- queue.go\n\nLast answer:\nIt is moved."_s,
            .tags = {u"auto-capture"_s}};
        const Record net = must(t.records(Caller::hook()).add(Kind::Entry, old)).record;
        t.edit(net, Patch().set(&Content::body, u"Rewritten"_s));
        ScriptedTranscript{u"other"_s}.ask(old.title).edit(u"queue.go"_s).say(u"Nothing to do."_s).save(t.talks);
        QCOMPARE(t.run().added.entries, 1);
        QVERIFY_CONTAINS(t.all(Kind::Entry).last().body, u"Nothing to do."_s);
    }

    void aConversationWhoseNetEntryWasPurgedStaysOut()
    {
        Rig t;
        Caller hook = Caller::hook();
        hook.conversation = t.talk.session;
        const RecordId net =
            must(t.records(hook).add(Kind::Entry, {.title = u"Net"_s, .tags = {u"auto-capture"_s}})).record.id;
        must(t.records().remove({net}));
        must(Trash(t.store, Caller::window()).purge({net}));
        QVERIFY(!t.run().changesAnything());
    }

    void followsOnlyWhileThatIsOn()
    {
        Rig t;
        const auto follow = [&t] {
            QFile file(t.talk.save(t.talks));
            // The file system's clock may lag.
            if (file.open(QIODevice::Append))
                file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
            must(past::followConversations(t.store, file.fileName()));
            return t.all(Kind::Entry);
        };
        QCOMPARE(follow().size(), 0);
        must(past::setFollowing(true));
        const QList<Record> followed = follow();
        QCOMPARE(followed.size(), 1);

        must(History(t.store, Caller::window()).undo(followed.first().lastChange));
        t.goOn();
        QCOMPARE(follow().size(), 0);

        changeCapture([](CaptureSettings &capture) { capture.isPaused = true; });
        t.talk = ScriptedTranscript{.session = u"paused"_s, .time = SystemClock().now() - 1min}
                     .ask(u"Off the record"_s)
                     .say(u"Yes."_s);
        QCOMPARE(follow().size(), 0);
        changeCapture([](CaptureSettings &capture) { capture.isPaused = false; });
        t.talk.time += 2h;
        t.talk.ask(u"On the record again"_s).say(u"Yes."_s);
        QCOMPARE(follow().size(), 1);
        QCOMPARE(follow().first().title, u"On the record again"_s);
    }
};

DAYBOOK_TEST(ConversationImportTest);

} // namespace daybook::test

#include "ConversationImportTest.moc"
