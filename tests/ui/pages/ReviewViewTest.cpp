#include "core/projects/Projects.h"
#include "tests/ui/pages/Gestures.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Pages.h"

#include <QProcess>

namespace daybook::test {

class ReviewViewTest : public QObject
{
    Q_OBJECT

    static QStringList waiting(const TestWindow &ui) { return shownRows(child<RowList>(*ui.window, "reviewList")); }

private slots:
    void showsBothTextsOfAConflictAndSettlesIt_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("body");
        QTest::newRow("keep") << u"K"_s << u"Written there"_s;
        QTest::newRow("swap") << u"U"_s << u"Written here"_s;
        QTest::newRow("both") << u"B"_s << u"Written there\n\n---\n\nWritten here"_s;
    }

    void showsBothTextsOfAConflictAndSettlesIt()
    {
        QFETCH(QString, key);
        TestWindow ui;
        const Record entry = ui.addEntry(u"Rate limiting"_s);
        TempStore laptop;
        mergeInto(laptop.store, ui.store);
        must(ui.records().edit(entry.id, Patch().set(&Content::body, u"Written here"_s)));
        laptop.clock.advance(1h);
        must(laptop.records().edit(Kind::Entry, 1, Patch().set(&Content::body, u"Written there"_s)));
        mergeInto(ui.store, laptop.store);
        ui.open();
        ui.press(u"Ctrl+8"_s);

        for (const QString &text :
             {u"Written here"_s, u"Written there"_s, u"Another computer · In use"_s, u"This computer · Not in use"_s})
            QVERIFY_CONTAINS(detailText(*ui.window), text);
        ui.press(key);
        QTEST(must(ui.records().get(entry.id)).body, "body");
        QCOMPARE(waiting(ui), QStringList());
        if (ui.undoable != 0)
            undoAnnounced(ui);
        QCOMPARE(must(ui.records().get(entry.id)).body, u"Written there"_s);
    }

    void dismissesASuggestionAndGoesOnToTheNext()
    {
        TestWindow ui;
        for (const QString &name : {u"Editor"_s, u"Shell"_s}) {
            const Record memory = ui.add(Kind::Memory, {.title = name, .body = u"Mine"_s, .isConfirmed = true});
            must(ui.records(claude()).edit(memory.id, Patch().set(&Content::body, u"Claude's"_s)));
        }
        ui.open();
        ui.press(u"Ctrl+8"_s);
        QVERIFY_CONTAINS(detailText(*ui.window), u"−\tMine\n+\tClaude's"_s);
        ui.press(u"D"_s);
        QCOMPARE(waiting(ui), QStringList{u"Shell"_s});
        QCOMPARE(must(ui.records().get(Kind::Memory, 1)).body, u"Mine"_s);
        ui.press(u"E"_s);
        QCOMPARE(ui.window->pages().current(), PageId::Memories);
    }

    void aLikelyDuplicateReplacesTheEarlierOrIsDismissedForGood()
    {
        TestWindow ui;
        for (const QString &text : {u"Moved the invoice queue to NATS with durable consumers"_s,
                                    u"The kiln thermocouple drifts above cone six"_s}) {
            ui.addEntry(text);
            ui.clock.advance(1h);
            ui.addEntry(text + u" again"_s);
        }
        ui.open();
        ui.press(u"Ctrl+8"_s);
        QCOMPARE(waiting(ui).size(), 2);
        ui.press(u"D"_s);
        ui.press(u"R"_s);
        QCOMPARE(must(ui.records().get(Kind::Entry, 2)).replaces, QList{must(ui.records().get(Kind::Entry, 1)).uid});
        ui.open();
        QCOMPARE(waiting(ui), QStringList());
    }

    void listsARecordWhoseFileIsGoneUntilItIsConfirmed()
    {
        TestWindow ui;
        const QString checkout = ui.folder.filePath(u"shop"_s);
        writeFile(checkout + u"/cart.py"_s, "x");
        writeFile(checkout + u"/queue.py"_s, "y");
        for (const QString &command :
             {u"init -q"_s, u"add ."_s, u"-c user.name=T -c user.email=t@test.invalid commit -qm Start"_s})
            QCOMPARE(QProcess::execute(u"git"_s, QStringList{u"-C"_s, checkout} + command.split(u' ')), 0);
        const QString project = must(Projects(ui.store, Caller::window()).detect(checkout));
        ui.add(Kind::Entry, {.project = project, .title = u"Cart"_s, .files = {u"cart.py"_s}});
        const Record stale = ui.add(Kind::Entry, {.project = project, .title = u"Queue"_s, .files = {u"queue.py"_s}});
        QVERIFY(QFile::remove(checkout + u"/queue.py"_s));
        ui.open();
        QVERIFY_CONTAINS(ui.label("standingLabel"), u"queue.py (gone)"_s);

        ui.press(u"Ctrl+8"_s);
        QCOMPARE(waiting(ui), QStringList{u"Queue"_s});
        ui.press(u"C"_s);
        QVERIFY(must(ui.records().get(stale.id)).isConfirmed);
        QCOMPARE(waiting(ui), QStringList());
    }
};

DAYBOOK_TEST(ReviewViewTest);

} // namespace daybook::test

#include "ReviewViewTest.moc"
