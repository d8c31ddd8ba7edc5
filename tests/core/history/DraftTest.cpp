#include "core/history/Draft.h"

#include "core/history/Trash.h"
#include "core/records/Lookup.h"
#include "tests/support/TempStore.h"

namespace daybook::test {

class DraftTest : public QObject
{
    Q_OBJECT

    static Draft retitling(const Record &record, const QString &title)
    {
        return {record.uid, record.kind, false, record.content(),
                Patch().set(&Content::title, title).appliedTo(record)};
    }

private slots:
    void aNewEntryTakesItsTitleFromItsText()
    {
        TempStore temp;
        const Draft draft{
            QUuid::createUuid(), Kind::Entry, true, {}, {.createdAt = temp.clock.now(), .body = u"First\nSecond"_s}};
        QCOMPARE(must(recordOfDraft(temp.store, Caller::window(), draft)).state, State::Absent);
        const SavedDraft saved = must(saveDraft(temp.store, Caller::window(), draft));
        QCOMPARE(saved.record.title, u"First"_s);
        QCOMPARE(must(recordOfDraft(temp.store, Caller::window(), draft)).id, saved.record.id);
    }

    void keepsWhatOthersChanged()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"Old"_s);
        must(temp.records().edit(entry.id, Patch().set(&Content::body, u"Theirs"_s)));
        const SavedDraft first = must(saveDraft(temp.store, Caller::window(), retitling(entry, u"Mine"_s)));
        QVERIFY(first.isSaved);
        QCOMPARE(first.record.body, u"Theirs"_s);

        QVERIFY(!must(saveDraft(temp.store, Caller::window(), retitling(entry, u"Late"_s))).isSaved);
        QCOMPARE(must(temp.records().get(entry.id)).title, u"Mine"_s);
    }

    void bringsARecordBackFromTheTrashButNotFromAPurge()
    {
        TempStore temp;
        const Record entry = temp.addEntry(u"Old"_s);
        const Draft draft = retitling(entry, u"New"_s);
        must(temp.records().remove({entry.id}));
        QVERIFY(!saveDraftOfLive(temp.store, Caller::window(), draft));
        QVERIFY(must(saveDraft(temp.store, Caller::window(), draft)).wasInTrash);
        QCOMPARE(must(temp.records().get(entry.id)).title, u"New"_s);

        must(temp.records().remove({entry.id}));
        must(Trash(temp.store, Caller::window()).purge({entry.id}));
        const SavedDraft late = must(saveDraft(temp.store, Caller::window(), draft));
        QVERIFY(!late.isSaved);
        QCOMPARE(late.record.state, State::Purged);
    }

    void anAgentFindsNoPrivateRecord()
    {
        TempStore temp;
        const Record entry = temp.add(Kind::Entry, {.title = u"Secret"_s, .isPrivate = true});
        const Caller agent = Caller::agent(u"claude"_s);
        const SavedDraft saved = must(saveDraft(temp.store, agent, retitling(entry, u"New"_s)));
        QCOMPARE(saved.record.state, State::Absent);
        QCOMPARE(saved.record.title, QString());
        QVERIFY_FAILS(Lookup(temp.store, agent).withText(entry.id), u"no longer"_s);
        QCOMPARE(must(Lookup(temp.store, Caller::window()).withText(entry.id)).title, u"Secret"_s);
    }
};

DAYBOOK_TEST(DraftTest);

} // namespace daybook::test

#include "DraftTest.moc"
