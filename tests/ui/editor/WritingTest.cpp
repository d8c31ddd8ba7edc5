#include "tests/ui/pages/Gestures.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/markdown/MarkdownField.h"
#include "ui/markdown/MarkdownView.h"
#include "ui/markdown/Rendering.h"
#include "ui/shell/Pages.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTextTable>

namespace daybook::test {

class WritingTest : public QObject
{
    Q_OBJECT

    struct Writer : TestWindow
    {
        explicit Writer(const QString &text, bool isPrivate = false)
            : entry(add(Kind::Entry, {.title = u"Title"_s, .body = text, .isPrivate = isPrivate}))
        {
            open();
        }

        MarkdownField &source() const { return *child<MarkdownField>(*window, "bodyInput"); }
        MarkdownView &preview() const { return *child<MarkdownView>(*window, "bodyPreview"); }

        Record saved()
        {
            press(u"Ctrl+S"_s);
            return must(records().get(entry.id));
        }

        /// Clicks just before the `nth` place where the rendered text reads so, moved sideways by `shift`.
        void clickAt(const QString &text, int nth = 1, int shift = 1)
        {
            QTextCursor found;
            while (nth-- > 0)
                found = preview().document()->find(text, found);
            found.setPosition(found.selectionStart());
            QTest::mouseClick(preview().viewport(), Qt::LeftButton, {},
                              preview().cursorRect(found).center() + QPoint(shift, 0));
            settle();
        }

        Record entry;
    };

private slots:
    void keysWriteMarkdown_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("after");
        QTest::newRow("numbers go on") << u"9. a"_s << u"Return b"_s << u"9. a\n10. b"_s;
        QTest::newRow("boxes go on unticked") << u"- [x] a"_s << u"Return b Ctrl+Return"_s << u"- [x] a\n- [x] b"_s;
        QTest::newRow("in and out") << u"- a"_s << u"Return Tab b Return Return c"_s << u"- a\n    - b\n- c"_s;
        QTest::newRow("back") << u"- a\n    - b"_s << u"Shift+Backtab"_s << u"- a\n- b"_s;
        QTest::newRow("no list in code") << u"```\n  - a"_s << u"Return b"_s << u"```\n  - a\n  b"_s;
        QTest::newRow("bold, and on") << u"a "_s << u"Ctrl+B b Ctrl+B c"_s << u"a **b**c"_s;
        QTest::newRow("on and off") << u"a b"_s << u"Shift+Left Ctrl+I Ctrl+I Ctrl+Shift+M"_s << u"a `b`"_s;
        QTest::newRow("link") << u"see docs"_s << u"Ctrl+Shift+Left Ctrl+K u"_s << u"see [docs](u)"_s;
    }

    void keysWriteMarkdown()
    {
        QFETCH(QString, before);
        QFETCH(QString, keys);
        QApplication::clipboard()->clear();
        Writer ui(before);
        ui.press(u"Ctrl+E"_s);
        for (const QString &key : keys.split(u' '))
            key.size() == 1 ? ui.type(key) : ui.press(key);
        QTEST(ui.saved().body, "after");
    }

    void typingAfterTabsLandsInTheTextAndLeavesItPrivate()
    {
        Writer ui({}, true);
        ui.press(u"Return"_s);
        for (int count = 0; count < 3; ++count)
            ui.press(u"Tab"_s);
        QTest::keyClicks(QApplication::focusWidget(), u"a b"_s);
        QCOMPARE(ui.saved().body, u"a b"_s);
        for (int count = 0; count < 40; ++count) {
            ui.press(u"Ctrl+Tab"_s);
            QVERIFY(QApplication::focusWidget()->objectName() != u"privateSwitch");
        }
        QVERIFY(ui.saved().isPrivate);
        ui.click("privateSwitch");
        QCOMPARE(ui.messages, QStringList{u"Claude can see it again"_s});
        undoAnnounced(ui);
        QVERIFY(ui.saved().isPrivate);
    }

    void theLinkKeyDeletesNothingInAnyField()
    {
        Writer ui(u"Text"_s);
        for (const char *name : {"titleInput", "searchInput"}) {
            QWidget *field = child(*ui.window, name);
            showActive(*ui.window);
            typeInto(field, u"it"_s);
            ui.press(u"Home"_s);
            ui.press(u"Ctrl+K"_s);
            QVERIFY_CONTAINS(field->property("text").toString() + field->property("plainText").toString(), u"it"_s);
            delete child(*ui.window, "recordPicker");
        }
    }

    void aHalfComposedWordNeitherSearchesNorSavesNorCloses()
    {
        Writer ui(u"Text"_s);
        const auto compose = [&ui](const QString &unfinished, const QString &finished) {
            QInputMethodEvent event(unfinished, {});
            event.setCommitString(finished);
            QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
            ui.settle();
        };
        ui.press(u"Ctrl+F"_s);
        compose(u"にほ"_s, {});
        ui.press(u"Return"_s);
        QCOMPARE(ui.titles(), QStringList{u"Title"_s});
        QCOMPARE(QApplication::focusWidget()->objectName(), u"searchInput"_s);
        compose({}, {});

        ui.press(u"Ctrl+3"_s);
        ui.type(u"a"_s);
        compose(u"にほ"_s, {});
        ui.press(u"Esc"_s);
        ui.press(u"Return"_s);
        QVERIFY(!ui.records().get(Kind::Note, 1));
        compose({}, u"日本"_s);
        ui.press(u"Return"_s);
        QCOMPARE(must(ui.records().get(Kind::Note, 1)).body, u"a日本"_s);
    }

    void aClickLeadsToThatWordOrTicksThatBox()
    {
        Writer ui(
            u"# The word\n\n- [ ] one [word](https://example.com/word)\n- [ ] two\n\n```\n- [ ] word\n```\nLast **word** here"_s);
        ui.clickAt(u"two"_s, 1, -space::L);
        QVERIFY_CONTAINS(must(ui.records().get(ui.entry.id)).body, u")\n- [x] two\n\n```\n- [ ] word"_s);
        ui.clickAt(u"word"_s, 4);
        ui.type(u"s"_s);
        QVERIFY_CONTAINS(ui.saved().body, u"Last **sword** here"_s);
    }

    void showsAHitFarIntoALongEntry()
    {
        Writer ui(u"Filler that goes on.\n\n"_s.repeated(3'000) + u"The quokka"_s + u"\n\nMore."_s.repeated(50));
        ui.press(u"Ctrl+F"_s);
        ui.type(u"quokka"_s);
        QCOMPARE(ui.preview().extraSelections().size(), 1);
        QTRY_VERIFY(ui.preview().viewport()->rect().contains(
            ui.preview().cursorRect(ui.preview().extraSelections().first().cursor)));

        const int height = ui.preview().cursorRect(ui.preview().extraSelections().first().cursor).center().y();
        ui.clickAt(u"quokka"_s);
        QTRY_VERIFY(!ui.source().isReadOnly());
        QVERIFY(std::abs(ui.source().cursorRect().center().y() - height)
                <= 2 * ui.source().fontMetrics().lineSpacing());
        ui.type(u"big "_s);
        QCOMPARE(ui.saved().body, QString(ui.entry.body).replace(u"quokka"_s, u"big quokka"_s));
    }

    void rendersAsGitHubDoes()
    {
        const QString table = u"| Name | Size |\n|---|---|\n| a | 1 |\n"_s;
        for (const QString &before : {u"```c\nint x;\n```\n"_s, u"> Quoted\n\n"_s}) {
            const auto text = markdown::render(before + table + u"\n_one_ __two__ a_b_c"_s, {});
            const QTextCursor header = text->find(u"Name"_s);
            QVERIFY(header.currentTable() && header.currentTable()->rows() == 2);
            QVERIFY(!markdown::isCodeBlock(header.block())
                    && !header.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel));
            QVERIFY(text->find(u"one"_s).charFormat().fontItalic());
            QVERIFY(text->find(u"two"_s).charFormat().fontWeight() > QFont::Normal);
            QVERIFY(!text->find(u"one"_s).charFormat().fontUnderline() && !text->find(u"a_b_c"_s).isNull());
        }
        QVERIFY(QFontInfo(markdown::render(u"`a->b`"_s, {})->find(u"->"_s).charFormat().font()).fixedPitch());
    }

    void findsAndReplaces()
    {
        Writer ui(u"Redis, then redis, and REDIS"_s);
        ui.press(u"Ctrl+Shift+F"_s);
        ui.type(u"redis"_s);
        QCOMPARE(ui.label("findCount"), u"3 matches"_s);
        ui.press(u"Tab"_s);
        ui.type(u"NATS\n"_s);
        QCOMPARE(ui.source().text(), u"NATS, then redis, and REDIS"_s);
        ui.click("replaceAll");
        QCOMPARE(ui.saved().body, u"NATS, then NATS, and NATS"_s);
    }

    void editsToDifferentLinesMergeAndBothHandsAreNamed()
    {
        Writer ui(u"One\nTwo\nThree"_s);
        ui.press(u"Ctrl+E"_s);
        ui.type(u" and"_s);
        must(ui.records(claude()).edit(ui.entry.id, Patch().set(&Content::body, u"Zero\nOne\n2\nThree"_s)));
        ui.settle();
        QCOMPARE(ui.label("editorCaption"), u"Entry 1 · Written by you, last changed by Claude Code"_s);
        ui.type(u" more"_s);
        QCOMPARE(ui.saved().body, u"Zero\nOne\n2\nThree and more"_s);
    }

    void followsLinksBothWaysAndEditsFiles()
    {
        Writer ui(u"Target"_s);
        ui.clock.advance(1min);
        ui.addEntry(
            u"Source"_s,
            u"See [[title|that]].\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n- [x] done\n- [ ] `a->b`\n\n```python\ndef f(x):  # Twice\n    return \"a\" * 2\n```"_s);
        ui.settle();
        QVERIFY_CONTAINS(ui.label("standingLabel"), u">Source</a>"_s);
        ui.clickRow("timeline", u"Source"_s);
        screenshot(*ui.window, u"editor-preview"_s);
        ui.press(u"Ctrl+E"_s);
        screenshot(*ui.window, u"editor-source"_s);
        ui.press(u"Ctrl+E"_s);
        ui.clickAt(u"that"_s, 1, space::XS);
        QCOMPARE(ui.selectedTitles(), QStringList{u"Title"_s});

        ui.trigger("filesAction");
        ui.type(u"src\\a.go, docs/"_s);
        QCOMPARE(ui.saved().files, (QStringList{u"src/a.go"_s, u"docs"_s}));
    }

    void aPastedImageGetsAMessage()
    {
        Writer ui(u"Text"_s);
        ui.press(u"Ctrl+E"_s);
        QApplication::clipboard()->setImage(QImage(2, 2, QImage::Format_RGB32));
        ui.press(u"Ctrl+V"_s);
        QVERIFY_CONTAINS(ui.messages.value(0), u"text only"_s);
    }
};

DAYBOOK_TEST(WritingTest);

} // namespace daybook::test

#include "WritingTest.moc"
