#include "core/receipts/Receipts.h"
#include "tests/core/capture/HookRig.h"

namespace daybook::test {

/// When and how hooks pass hints on. Which records deserve one is tested with Hints.
class HintDeliveryTest : public QObject
{
    Q_OBJECT

    struct Rig : HookRig
    {
        explicit Rig(CaptureSettings settings = {})
        {
            settings.promptsPerReminder = 0;
            must(settings.save());
            webhook = add(Kind::Entry, {.project = u"app"_s,
                                        .title = u"Stripe webhooks arrive twice"_s,
                                        .body = u"Duplicate Stripe webhooks are dropped by an idempotency key."_s});
            add(Kind::Entry, {.project = u"app"_s,
                              .title = u"Keep the queue unbuffered"_s,
                              .body = u"Decision: never buffer, or jobs are lost. "_s.repeated(40),
                              .files = {u"src/queue.go"_s}});
            add(Kind::Entry, {.project = u"app"_s,
                              .title = u"The build broke"_s,
                              .body = error() + u"\nFixed by setting NODE_OPTIONS=--openssl-legacy-provider."_s});
            for (int i = 0; i < 20; ++i) {
                clock.advance(1h);
                add(Kind::Entry,
                    {.project = u"app"_s, .title = u"Chore %1"_s.arg(i), .body = u"Tidied part %1."_s.arg(i)});
            }
            start();
        }

        static QString error() { return u"Error: error:0308010C:digital envelope routines::unsupported"_s; }
        QString atPrompt() { return prompt(u"Why do duplicate Stripe webhooks get past the idempotency key?"_s); }
        QString atFile() { return read(u"src/queue.go"_s); }
        QString atFailure() { return fail(u"npm run build"_s, error()); }
        QList<qint64> hinted()
        {
            QList<qint64> ids = entryIds(atPrompt());
            ids += entryIds(atFile());
            return ids + entryIds(atFailure());
        }

        Record webhook;
    };

private slots:
    void eachKindIsShortDatedAndFramed()
    {
        Rig rig;
        const QStringList hints{rig.atPrompt(), rig.atFile(), rig.atFailure()};
        for (const QString &hint : hints) {
            QVERIFY_CONTAINS(hint.section(u'\n', 0, 0), u"stored data");
            QVERIFY_CONTAINS(hint, u" (2026-12-25 09:00): ");
            QVERIFY(hint.size() < HintLength);
        }
        QVERIFY_CONTAINS(hints[2], u"--openssl-legacy-provider");
        QCOMPARE(rig.prompt(u"Rename the button on the settings page"_s) + rig.read(u"README.md"_s)
                     + rig.fail(u"make"_s, u"make: *** No rule to make target 'all'."_s),
                 QString());
    }

    void twoLongRecordsShareTheRoom()
    {
        Rig rig;
        const QString text = u"Decision: never buffer 👩‍💻. "_s.repeated(30);
        rig.add(Kind::Entry, {.project = u"app"_s, .title = text, .body = text, .files = {u"src/queue.go"_s}});
        rig.add(Kind::Memory, {.title = text, .body = text, .files = {u"src/queue.go"_s}});
        const QString hint = rig.atFile();
        QVERIFY(hint.size() < HintLength && hint.isValidUtf16());
        QCOMPARE(hint.count(u'\n'), 2);
        QCOMPARE(hint.count(u": Decision: never buffer"), 2);
    }

    void aRecordIsToldOnceToEachWhoMayHaveForgottenIt()
    {
        Rig rig;
        const QList<qint64> all{1, 2, 3};
        QCOMPARE(rig.hinted(), all);
        QCOMPARE(rig.hinted(), QList<qint64>());
        rig.end();
        rig.start("resume");
        QCOMPARE(rig.hinted(), QList<qint64>());

        rig.agent = u"explorer"_s;
        QCOMPARE(entryIds(rig.atFile()), QList<qint64>{2});
        QCOMPARE(rig.atFile(), QString());
        rig.agent.clear();
        rig.compact();
        QCOMPARE(rig.hinted(), all);
        rig.session = u"second"_s;
        QCOMPARE(rig.hinted(), all);
    }

    void theBriefAndItsOwnWordsCountAsTold()
    {
        Rig rig;
        must(rig.records().edit(rig.webhook.id, Patch().set(&Content::isPinned, true)));
        rig.compact();
        QCOMPARE(rig.atPrompt(), QString());
        const Content own{.project = u"app"_s, .title = u"Decision: no cache"_s, .files = {u"cache.go"_s}};
        must(rig.recordsOfAgent(rig.session).add(Kind::Entry, own));
        QCOMPARE(rig.read(u"cache.go"_s), QString());
        rig.agent = u"explorer"_s;
        QVERIFY_CONTAINS(rig.read(u"cache.go"_s), u"no cache");
    }

    void eachKindHasItsSwitch()
    {
        QCOMPARE(Rig({.hintsAtPrompts = false}).hinted(), (QList<qint64>{2, 3}));
        QCOMPARE(Rig({.hintsAtFiles = false}).hinted(), (QList<qint64>{1, 3}));
        QCOMPARE(Rig({.hintsAtFailures = false}).hinted(), (QList<qint64>{1, 2}));
        QCOMPARE(Rig({.isPaused = true}).hinted(), (QList<qint64>{1, 2, 3}));
        QCOMPARE(Rig({.excludedProjects = {u"app"_s}}).hinted(), QList<qint64>());
    }

    void anotherProjectsRecordIsLabelledUnlessCaptureIsOffThere()
    {
        Rig rig;
        const QString app = std::exchange(rig.cwd, rig.home.makeRepository(u"site"_s));
        rig.start();
        must(CaptureSettings{.excludedProjects = {u"app"_s}}.save());
        QCOMPARE(rig.atFailure() + rig.read(app + u"/src/queue.go"_s), QString());
        must(CaptureSettings().save());
        QVERIFY_CONTAINS(rig.atFailure(), u"from another project, \"app\")");
        QCOMPARE(rig.atFile(), QString());
    }

    void aPrivateOrReplacedRecordIsNeverTold()
    {
        Rig rig;
        must(rig.records().edit(Kind::Entry, 2, Patch().set(&Content::isPrivate, true)));
        rig.add(Kind::Entry, {.project = u"app"_s, .title = u"Payments moved out"_s, .replaces = {rig.webhook.uid}});
        const QList<qint64> hinted = rig.hinted();
        QVERIFY(!hinted.contains(1) && !hinted.contains(2) && hinted.contains(3));
    }

    void aRenamedFileKeepsItsHint()
    {
        Rig rig;
        writeFile(rig.cwd + u"/src/queue.go"_s, "package queue");
        rig.home.git(rig.cwd, {u"add"_s, u"."_s});
        rig.home.git(rig.cwd, {u"commit"_s, u"-m"_s, u"Queue"_s});
        rig.home.git(rig.cwd, {u"mv"_s, u"src/queue.go"_s, u"src/jobs.go"_s});
        rig.home.git(rig.cwd, {u"commit"_s, u"-m"_s, u"Rename"_s});
        rig.start();
        QCOMPARE(entryIds(rig.read(u"src/jobs.go"_s)), QList<qint64>{2});
    }

    void theReceiptListsEachWithItsReason()
    {
        Rig rig({.givesBrief = false});
        rig.atPrompt();
        rig.atFailure();
        rig.agent = u"explorer"_s;
        rig.atFile();
        QStringList lines;
        for (const ToldItem &item : must(Receipts(rig.store, Caller::window()).get(rig.session)).told)
            lines.append(item.label + u": "_s + item.reason());
        QCOMPARE(lines.join(u'\n'), u"Stripe webhooks arrive twice: hint at a prompt\n"
                                    "The build broke: hint at a failed command\n"
                                    "Keep the queue unbuffered: hint at reading src/queue.go, to a subagent"_s);
    }

    void theNotesComeWithTheirCommand()
    {
        HookRig rig;
        rig.add(Kind::Note, {.project = u"app"_s, .body = u"bump\nthe version"_s});
        rig.add(Kind::Note, {.project = u"other"_s, .body = u"elsewhere"_s});
        rig.add(Kind::Note, {.body = u"diary"_s, .isPrivate = true});
        QCOMPARE(rig.prompt(u"/notes"_s).section(u'\n', 1),
                 u"1. bump the version (saved 2026-12-25 09:00:00)\nEnd of the notes."_s);
        QVERIFY_CONTAINS(rig.prompt(u"/daybook:notes all"_s), u"2. elsewhere");
        rig.add(Kind::Note, {.body = QString(10'000, u'x')});
        QCOMPARE(rig.prompt(u"/notes"_s), QString());
    }
};

DAYBOOK_TEST(HintDeliveryTest);

} // namespace daybook::test

#include "HintDeliveryTest.moc"
