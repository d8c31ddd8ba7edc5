#include "core/history/History.h"
#include "core/history/Trash.h"
#include "core/journal/Journal.h"
#include "core/standing/Standing.h"
#include "core/transfer/Export.h"
#include "core/transfer/Import.h"
#include "tests/core/merge/Machine.h"

namespace daybook::test {

class SuccessionTest : public QObject
{
    Q_OBJECT

    static QUuid add(Machine &machine, const QString &title, const QList<QUuid> &replaces = {})
    {
        machine.clock.advance(1min);
        return machine.add(Kind::Entry, {.title = title, .replaces = replaces}).uid;
    }

    static Patch replacing(const QList<QUuid> &uids) { return Patch().set(&Content::replaces, uids); }
    static Caller agent() { return Caller::agent(u"claude"_s); }

private slots:
    void aChainHasAnEndAndFollowsTheTrash()
    {
        Machine m;
        const QUuid redis = add(m, u"Redis"_s);
        const QUuid nats = add(m, u"NATS"_s, {redis});
        const QUuid kafka = add(m, u"Kafka"_s, {nats});
        const Standing first = must(Standings(m.store, agent()).ofWhole(m.record(redis)));
        QCOMPARE(first.lines(), QStringList({u"Replaced by [2] NATS"_s, u"Current: [3] Kafka"_s}));

        m.remove(kafka);
        QVERIFY(m.successorOf(nats).isNull());
        must(Trash(m.store, Caller::window()).restore({m.record(kafka).id}));
        QCOMPARE(m.successorOf(nats), kafka);
        must(History(m.store, Caller::window()).undo(must(m.records().edit(m.record(kafka).id, replacing({}))).change));
        QCOMPARE(m.successorOf(nats), kafka);
        m.purge(kafka);
        QVERIFY(!m.record(nats).mayBeReplaced);
    }

    void aCircleIsRefused()
    {
        Machine m;
        const QUuid a = add(m, u"a"_s);
        const QUuid c = add(m, u"c"_s, {add(m, u"b"_s, {a})});
        QVERIFY_FAILS(m.records().edit(m.record(a).id, replacing({c})), u"circle");
        QVERIFY_FAILS(m.records().edit(m.record(a).id, replacing({a})), u"itself");
        QVERIFY(m.record(a).replaces.isEmpty());
    }

    void anOlderEntryMayReplaceANewer()
    {
        Machine m;
        const QUuid older = add(m, u"older"_s);
        const QUuid newer = add(m, u"newer"_s);
        m.edit(older, replacing({newer}));
        QCOMPARE(m.successorOf(newer), older);
    }

    void twoMachinesAgreeOnRivalsAndOnACircle()
    {
        Machine a;
        Machine b;
        const QUuid old = add(a, u"old"_s);
        const QUuid x = add(a, u"x"_s);
        const QUuid y = add(a, u"y"_s);
        b.mergeFrom(a);
        b.clock.advance(1h);
        const QUuid here = add(a, u"here"_s, {old});
        const QUuid there = add(b, u"there"_s, {old});
        a.edit(x, replacing({y}));
        b.edit(y, replacing({x}));
        a.mergeFrom(b);
        b.mergeFrom(a);
        QCOMPARE(a.contents(), b.contents());
        QCOMPARE(a.successorOf(old), there);
        QCOMPARE(a.successorOf(x), y);
        QVERIFY(a.successorOf(y).isNull());
        a.remove(there);
        QCOMPARE(a.successorOf(old), here);
    }

    void theSuccessorMayArriveFirst()
    {
        Machine a;
        const QUuid first = add(a, u"first"_s);
        const QUuid second = add(a, u"second"_s);
        a.edit(first, replacing({second}));
        const QString file = a.folder.filePath(u"export.json"_s);
        must(exportTo(a.store, Caller::window(), file, ExportFormat::Json));
        Machine b;
        must(importPath(b.store, Caller::window(), file));
        QCOMPARE(b.successorOf(second), first);
    }

    void whatIsPrivateRevealsNothing()
    {
        Machine m;
        const QUuid old = add(m, u"old"_s);
        const QUuid secret = add(m, u"secret"_s, {old});
        const QUuid other = add(m, u"other"_s);
        const QUuid latest = m.add(Kind::Entry, {.title = u"latest"_s, .body = u"[[2]]"_s, .replaces = {secret}}).uid;
        m.setPrivate(secret, true);
        for (const QUuid &uid : {old, latest})
            QCOMPARE(must(Standings(m.store, agent()).ofWhole(m.record(uid))).lines(), QStringList());

        for (const ExportFormat format : {ExportFormat::Json, ExportFormat::Database}) {
            const QString file = m.folder.filePath(u"export"_s + extensionOf(format));
            must(exportTo(m.store, agent(), file, format));
            QVERIFY(!readFile(file).contains(secret.toByteArray(QUuid::WithoutBraces)));
            QVERIFY(!readFile(file).contains(secret.toRfc4122()));
        }

        QCOMPARE(must(m.records(agent()).edit(m.record(latest).id, replacing({}))).change, 0);
        must(m.records(agent()).edit(m.record(latest).id, replacing({other})));
        QCOMPARE(m.record(latest).replaces, QList({secret, other}));
    }

    void anAddNamesLikelyPredecessors_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QStringList>("named");
        QTest::newRow("a name in both titles") << u"Moved from Redis to NATS"_s << u"It loses fewer jobs."_s
                                               << QStringList{u"Use Redis for the job queue"_s};
        QTest::newRow("a name in the text")
            << u"NATS it is"_s << u"We are dropping Redis at last."_s << QStringList{u"Use Redis for the job queue"_s};
        QTest::newRow("the end of a chain")
            << u"Lint with Ruff"_s << u"Faster than Pylint."_s << QStringList{u"Check style with Flake8"_s};
        QTest::newRow("Chinese") << u"数据库改用 SQLite"_s << u""_s << QStringList{u"数据库选型"_s};
        QTest::newRow("only a verb in common") << u"Use tabs"_s << u"Fixed the editor."_s << QStringList();
        QTest::newRow("another project's") << u"Terraform upgrade"_s << u""_s << QStringList();
    }

    void anAddNamesLikelyPredecessors()
    {
        QFETCH(QString, title);
        QFETCH(QString, body);
        QFETCH(QStringList, named);
        Machine m;
        m.addEntry(u"Use Redis for the job queue"_s, u"Lists give us blocking pops."_s);
        m.addEntry(u"Fixed the login timeout"_s, u"Sessions ended early."_s);
        m.addEntry(u"数据库选型"_s, u"先用 Postgres。"_s);
        add(m, u"Check style with Flake8"_s, {add(m, u"Lint with Pylint"_s)});
        m.add(Kind::Entry, {.project = u"ops"_s, .title = u"Terraform layout"_s});
        const AddedEntry added = must(Journal(m.store, agent()).add({.title = title, .body = body}));
        QStringList titles;
        for (const Record &other : added.sameSubject)
            titles << other.title;
        QCOMPARE(titles, named);
        QVERIFY(added.record.replaces.isEmpty());
    }

    void anAgentPinsWithinABound()
    {
        Machine m;
        const auto pin = [&m](const Caller &caller, const QString &project, int number) {
            return m.records(caller).add(Kind::Entry,
                                         {.project = project, .title = QString::number(number), .isPinned = true});
        };
        for (int number = 0; number < limits::PinnedForAgents; ++number)
            must(pin(agent(), u"app"_s, number));
        QVERIFY_FAILS(pin(agent(), u"app"_s, 100), u"Unpin one first");
        QVERIFY_OK(pin(agent(), u"other"_s, 101));
        must(m.records(agent()).edit(Kind::Entry, 1, Patch().set(&Content::isPinned, false)));
        QVERIFY_OK(pin(agent(), u"app"_s, 102));
        QVERIFY_FAILS(m.records(agent()).edit(Kind::Entry, 1, Patch().set(&Content::isPinned, true)), u"limit of 8");
        QVERIFY_OK(pin(Caller::window(), u"app"_s, 103));
    }
};

DAYBOOK_TEST(SuccessionTest);

} // namespace daybook::test

#include "SuccessionTest.moc"
