#include "core/journal/Journal.h"
#include "core/history/History.h"
#include "core/journal/Statistics.h"
#include "core/notes/Notes.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class JournalTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesWhatIsPastALimit()
    {
        TempStore temp;
        Journal journal(temp.store, Caller::window());
        const QString title = u"t"_s;
        QStringList manyTags;
        for (int tag = 0; tag <= 100; ++tag)
            manyTags.append(QString::number(tag));
        QVERIFY_FAILS(journal.add({.title = u" "_s}), u"needs a title");
        QVERIFY_FAILS(journal.add({.title = QString(1'001, u'x')}), u"limit is 1,000");
        QVERIFY_FAILS(journal.add({.project = QString(1'001, u'x'), .title = title}), u"The project");
        QVERIFY_FAILS(journal.add({.title = title, .body = QString(350'000, u'学')}), u"1 MiB");
        QVERIFY_FAILS(journal.add({.title = title, .tags = manyTags}), u"limit is 100");
        QVERIFY_FAILS(journal.add({.title = title, .tags = {QString(101, u'x')}}), u"limit is 100");
        QVERIFY_FAILS(journal.add({.title = title, .body = title + QChar(0)}), u"NUL");
        QVERIFY_FAILS(journal.add({.title = title + QChar(0xd83d)}), u"surrogate");
        QCOMPARE(must(History(temp.store, Caller::window()).latest()), 0);
        QVERIFY_OK(
            journal.add({.title = u"🚀"_s.repeated(1'000), .body = QString(1 << 20, u'x'), .tags = manyTags.mid(1)}));
    }

    void theSameEntryWithinFiveMinutesIsARepeat()
    {
        TempStore temp;
        Journal journal(temp.store, Caller::agent(u"a"_s));
        const Content entry{.title = u"Deployed"_s, .body = u"v2"_s};
        const qint64 first = must(journal.add(entry)).record.number;
        temp.clock.advance(299s);
        const AddedEntry again = must(journal.add(entry));
        QVERIFY(again.isRepeat);
        QCOMPARE(again.record.number, first);
        QVERIFY(!must(journal.add(Patch().set(&Content::project, u"other"_s).appliedTo(entry))).isRepeat);
        temp.clock.advance(2s);
        QVERIFY(!must(journal.add(entry)).isRepeat);
    }

    void namesAVerySimilarEntryAndKeepsBoth()
    {
        TempStore temp;
        Journal journal(temp.store, Caller::agent(u"a"_s));
        const Record old =
            temp.addEntry(u"Fixed connection pool leak"_s, u"Connections were never returned under heavy load."_s);
        const AddedEntry near =
            must(journal.add({.title = u"Fixed the connection pool leak"_s,
                              .body = u"Under heavy load, connections were never returned properly."_s}));
        QCOMPARE(near.similar.value().id, old.id);
        QVERIFY(near.record.id != old.id);
        QVERIFY(
            !must(journal.add({.title = u"Connection pool sizing"_s, .body = u"Twenty connections suit staging."_s}))
                 .similar);
    }

    void masksAnAgentsTextButNotThePersons()
    {
        TempStore temp;
        const Content entry{.title = u"t"_s, .body = u"mysql://root:hunter2@db.invalid"_s};
        QCOMPARE(must(Journal(temp.store, Caller::hook()).add(entry)).record.body,
                 u"mysql://root:[masked]@db.invalid"_s);
        QCOMPARE(must(Journal(temp.store, Caller::window()).add(entry)).record.body, entry.body);
    }

    void renamingOntoAnExistingNameMergesAsOneChange()
    {
        TempStore temp;
        const Record both =
            temp.add(Kind::Entry, {.project = u"a"_s, .title = u"1"_s, .tags = {u"Bug"_s, u"bugfix"_s}});
        temp.add(Kind::Entry, {.project = u"b"_s, .title = u"2"_s, .tags = {u"bug"_s}});
        temp.add(Kind::Note, {.project = u"a"_s, .body = u"note"_s});
        Journal journal(temp.store, Caller::window());
        const Statistics statistics(temp.store, Caller::window());
        const Changed tags = must(journal.renameTag(u"bug"_s, u"bugfix"_s));
        QCOMPARE(must(journal.renameProject(u"a"_s, u"b"_s)).count, 2);
        QCOMPARE(must(statistics.totals()).tags, (QList<NamedCount>{{u"bugfix"_s, 2}}));
        QCOMPARE(must(statistics.totals()).projects, (QList<NamedCount>{{u"b"_s, 2}}));
        QCOMPARE(must(Notes(temp.store, Caller::window()).list(u"b"_s, {})).total, 1);

        QVERIFY_OK(History(temp.store, Caller::window()).undo(tags.change));
        QCOMPARE(must(temp.records().get(both.id)).tags, both.tags);
    }

    void countsFollowPrivacy()
    {
        TempStore temp;
        temp.add(Kind::Entry, {.createdAt = utc("2020-01-01"),
                               .project = u"diary"_s,
                               .title = u"1"_s,
                               .tags = {u"health"_s},
                               .isPrivate = true});
        const Record shown = temp.addEntry(u"2"_s);
        const Totals agents = must(Statistics(temp.store, Caller::agent({})).totals());
        QCOMPARE(agents.entries, 1);
        QVERIFY(agents.firstEntry == shown.createdAt && agents.projects.isEmpty() && agents.tags.isEmpty());
        QCOMPARE(must(Statistics(temp.store, Caller::window()).totals()).entries, 2);
    }

    void countsDaysInTheUsersZone()
    {
        TempStore temp;
        temp.clock.setZone("Asia/Tokyo");
        for (const char *time : {"2026-12-24 14:59:59", "2026-12-24 15:00:00", "2026-12-24 16:00:00"})
            temp.add(Kind::Entry, {.createdAt = utc(time), .title = u"t"_s});
        QCOMPARE(must(Statistics(temp.store, Caller::window()).entriesPerDay()),
                 (QMap<QDate, qint64>{{{2026, 12, 24}, 1}, {{2026, 12, 25}, 2}}));
    }
};

DAYBOOK_TEST(JournalTest);

} // namespace daybook::test

#include "JournalTest.moc"
