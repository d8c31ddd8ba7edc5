#include "ui/tray/QuickAdd.h"

#include "core/settings/CaptureSettings.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/editor/EditSession.h"
#include "ui/markdown/TextFields.h"
#include "ui/tray/QuickText.h"
#include "ui/tray/Tray.h"

#include <QAbstractButton>
#include <QLabel>

namespace daybook::test {

class QuickAddTest : public QObject
{
    Q_OBJECT

    static void pressSave(UiStore &ui, QuickAdd &box)
    {
        QTest::keyClick(box.focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        ui.settle();
    }

private slots:
    void readsTitleBodyAndTags_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("tags");
        QTest::newRow("title only") << u" Fixed it "_s << u"Fixed it"_s << u""_s << u""_s;
        QTest::newRow("tags end the title")
            << u"Fixed it #bug #c++\nHow"_s << u"Fixed it"_s << u"How"_s << u"bug c++"_s;
        QTest::newRow("tag in a sentence")
            << u"A #bug fell\nin #auth."_s << u"A #bug fell"_s << u"in #auth."_s << u"bug auth"_s;
        QTest::newRow("line of tags") << u"#a\nTitle\nText\n#b #登录"_s << u"Title"_s << u"Text"_s << u"a b 登录"_s;
        QTest::newRow("not tags") << u"C# and #123\n# Head"_s << u"C# and #123"_s << u"# Head"_s << u""_s;
        for (const QString &text : {u"Dropped #include"_s, u"#define DEBUG"_s, u"Now #fff, was #1A2B3C"_s})
            QTest::newRow(qPrintable(text)) << text << text << u""_s << u""_s;
        QTest::newRow("tildes") << u"See\n~~~\n#word\n~~~"_s << u"See"_s << u"~~~\n#word\n~~~"_s << u""_s;
        QTest::newRow("code") << u"See `a #if b`\n```\n#endif\n```"_s << u"See `a #if b`"_s << u"```\n#endif\n```"_s
                              << u""_s;
    }

    void readsTitleBodyAndTags()
    {
        QFETCH(QString, text);
        const Content entry = readQuickEntry(text);
        QTEST(entry.title, "title");
        QTEST(entry.body, "body");
        QTEST(entry.tags.join(u' '), "tags");
    }

    void savesAnEntryAndThenANote()
    {
        UiStore ui;
        QuickAdd box(ui.async);
        showActive(box, box.size());
        typeInto(nullptr, u"Shipped #release\nAt last"_s);
        pressSave(ui, box);
        QVERIFY(!box.isVisible());
        const Record entry = must(ui.records().get(Kind::Entry, 1));
        QCOMPARE(entry.title + u'|' + entry.body + u'|' + entry.tags.join(u','), u"Shipped|At last|release"_s);

        showActive(box, box.size());
        child<QAbstractButton>(box, "asNote")->click();
        typeInto(nullptr, u"Call back #soon"_s);
        pressSave(ui, box);
        QCOMPARE(must(ui.records().get(Kind::Note, 1)).body, u"Call back #soon"_s);
    }

    void escapeKeepsTheDraftWithoutStoringIt()
    {
        UiStore ui;
        QuickAdd box(ui.async);
        showActive(box, box.size());
        typeInto(nullptr, u"Half a thought"_s);
        QTest::keyClick(box.focusWidget(), Qt::Key_Escape);
        QVERIFY(!box.isVisible());
        ui.async.drafts().flush();

        AsyncStore nextStart(ui.store.options(), ui.clock);
        EditSession::recoverDrafts(nextStart);
        QTRY_VERIFY(nextStart.isIdle());
        QVERIFY(!ui.records().get(Kind::Entry, 1));
        QCOMPARE(child<SourceField>(QuickAdd(nextStart), "quickText")->text(), u"Half a thought"_s);
    }

    void aRefusalKeepsTheBoxOpen()
    {
        UiStore ui;
        QuickAdd box(ui.async);
        showActive(box, box.size());
        typeInto(nullptr, u"#only #tags"_s);
        pressSave(ui, box);
        QVERIFY(box.isVisible());
        QVERIFY_CONTAINS(child<QLabel>(box, "quickError")->text(), u"title"_s);
        QCOMPARE(child<SourceField>(box, "quickText")->text(), u"#only #tags"_s);
    }

    void theTrayListsRecentEntriesAndPausesCapture()
    {
        UiStore ui;
        ui.addEntry(u"a & b"_s);
        ui.add(Kind::Entry, {.title = u"Secret"_s, .isPrivate = true});
        const Tray tray(ui.async);
        ui.settle();
        QStringList texts;
        for (const QAction *action : tray.contextMenu()->actions())
            texts += action->text();
        QVERIFY(texts.contains(u"a && b"_s) && !texts.contains(u"Secret"_s));

        for (const bool isPaused : {true, false}) {
            child<QAction>(*tray.contextMenu(), "pauseCapture")->trigger();
            QCOMPARE(CaptureSettings::load().isPaused, isPaused);
        }
    }
};

DAYBOOK_TEST(QuickAddTest);

} // namespace daybook::test

#include "QuickAddTest.moc"
