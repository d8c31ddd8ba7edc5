#include "core/receipts/ReceiptFiles.h"
#include "mcp/protocol/Server.h"
#include "tests/ui/pages/Gestures.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/demo/DemoStore.h"
#include "ui/shell/Pages.h"
#include "ui/theme/Language.h"
#include "ui/widgets/TimeLabels.h"

#include <QAccessible>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace daybook::test {

class LanguagesTest : public QObject
{
    Q_OBJECT

    static void addLanguages()
    {
        QTest::addColumn<QString>("code");
        for (const char *code : {"en", "zh_CN", "ja"})
            QTest::newRow(code) << QString::fromLatin1(code);
    }

private slots:
    void cleanup()
    {
        language::apply(u"en"_s);
        theme::apply(theme::Mode::Light);
        theme::setZoom(100);
    }

    void aDaysWorkIsDoneByKeyboardAlone_data() { addLanguages(); }

    void aDaysWorkIsDoneByKeyboardAlone()
    {
        QFETCH(QString, code);
        language::apply(code);
        TestWindow ui;
        Caller agent = claude();
        agent.conversation = u"talk"_s;
        const Record redis =
            ui.add(Kind::Entry, {.project = u"shop"_s, .title = u"Queue on Redis"_s, .tags = {u"decision"_s}});
        ui.clock.advance(1min);
        const Record nats =
            must(ui.records(agent).add(Kind::Entry, {.project = u"shop"_s, .title = u"Queue on NATS"_s})).record;
        const Record wrong = must(ui.records(agent).add(Kind::Note, {.body = u"Drop the tests"_s})).record;
        const Record editor = ui.add(Kind::Memory, {.title = u"Editor"_s, .body = u"Vim"_s, .isConfirmed = true});
        must(ui.records(claude()).edit(editor.id, Patch().set(&Content::body, u"Helix"_s)));
        must(ReceiptFiles(ui.store.path()).add({u"talk"_s}, Occasion::Prompt, {}, {redis}, ui.clock.now()));
        ui.open();
        const auto press = [&ui](const QString &keys) {
            for (const QString &key : keys.split(u' '))
                ui.press(key);
        };

        press(u"Ctrl+7 Return End"_s);
        QCOMPARE(labelText(*ui.window->pages().currentWidget(), "detailTitle"), redis.title);
        press(u"Up Ctrl+R"_s);
        QVERIFY(!ui.records().get(wrong.id));

        press(u"Ctrl+8 A"_s);
        QCOMPARE(must(ui.records().get(editor.id)).body, u"Helix"_s);

        press(u"Ctrl+1 End Ctrl+R"_s);
        QVERIFY(QTest::qWaitForWindowActive(child(*ui.window, "recordPicker")));
        ui.type(u"nats\n"_s);
        QCOMPARE(must(ui.records().get(nats.id)).replaces, QList{redis.uid});
        showActive(*ui.window);

        ui.clock.advance(1min);
        press(u"Ctrl+N"_s);
        ui.type(u"Retries\n- first\nsecond\n\n"_s);
        press(u"Ctrl+Shift+M"_s);
        ui.type(u"retry(3)"_s);
        press(u"Ctrl+End"_s);
        ui.type(u"See [[Queue on N"_s);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        press(u"Ctrl+S"_s);
        QCOMPARE(must(ui.records().get(Kind::Entry, 3)).body,
                 u"- first\n- second\n\n```\nretry(3)\n```\nSee [[Queue on NATS]]"_s);

        press(u"Ctrl+9 Ctrl+Shift+C"_s);
        const QString digest = QApplication::clipboard()->text();
        QVERIFY_CONTAINS(digest, u"## shop\n\n### %1\n\n- Queue on NATS\n"_s.arg(daybook::tr("Decided")));
        QVERIFY_CONTAINS(digest, u"- Retries"_s);
        QVERIFY(!digest.contains(u"Redis"_s));
        QCOMPARE(ui.errors, QStringList());
    }

    void datesAndQtsButtonsFollowButClaudeIsToldEnglish()
    {
        TempStore temp;
        for (const auto &[code, cancel] : {std::pair(u"ja"_s, u"キャンセル"_s), std::pair(u"zh_CN"_s, u"取消"_s)}) {
            language::apply(code);
            QCOMPARE(timelabels::shortDate({2026, 7, 6}, temp.clock), u"7月6日"_s);
            QVERIFY_CONTAINS(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text(), cancel);
            QVERIFY(!temp.records().add(Kind::Entry, {}).error().message.contains(u"title"_s));
            const std::string reply =
                mcp::Server(temp.store, temp.folder.path())
                    .answer(
                        R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"journal_add","arguments":{"title":"","description":""}}})");
            QVERIFY_CONTAINS(QString::fromStdString(reply), u"An entry needs a title."_s);
        }
    }

    void everyPageFitsHalfASmallScreenAndNamesItsControls_data() { addLanguages(); }

    void everyPageFitsHalfASmallScreenAndNamesItsControls()
    {
        QFETCH(QString, code);
        constexpr int HalfWidth = 683;
        language::apply(code);
        TestWindow ui;
        must(fillDemoStore(ui.store.options(), ui.clock));
        ui.open();
        for (const PageInfo &page : AllPages) {
            ui.press(QString::fromLatin1(page.shortcut));
            QCOMPARE(ui.window->pages().current(), page.id);
            for (const theme::Mode mode : qEnvironmentVariableIsSet("DAYBOOK_SCREENSHOTS")
                                              ? QList{theme::Mode::Dark, theme::Mode::Light}
                                              : QList<theme::Mode>()) {
                theme::apply(mode);
                ui.settle();
                screenshot(*ui.window, u"page-%1-%2-%3"_s.arg(code, theme::isDark() ? u"dark"_s : u"light"_s,
                                                              QLatin1StringView(page.key)));
            }
            for (QWidget *control : ui.window->findChildren<QWidget *>()) {
                if (control->isVisible() && control->focusPolicy() & Qt::TabFocus && !control->focusProxy())
                    QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                             qPrintable(QLatin1StringView(page.key) + u": "_s + control->objectName()
                                        + QLatin1StringView(control->metaObject()->className())));
            }
        }
        ui.window->resize(HalfWidth, 700);
        for (const PageInfo &page : AllPages) {
            ui.press(QString::fromLatin1(page.shortcut));
            QCOMPARE(ui.window->width(), HalfWidth);
            QVERIFY2(ui.window->pages().currentWidget()->minimumSizeHint().width() <= HalfWidth, page.key);
            screenshot(*ui.window, u"narrow-%1-%2"_s.arg(code, QLatin1StringView(page.key)));
        }
    }

    void zoomsHidesTheSidebarAndRunsACommandByName()
    {
        TestWindow ui;
        ui.add(Kind::Memory, {.title = u"Kiln"_s});
        ui.addEntry(u"One"_s);
        ui.open();
        const int height = ui.timeline().sizeHintForRow(0);
        for (int step = 0; step < 4; ++step)
            ui.press(u"Ctrl+="_s);
        QVERIFY(ui.timeline().sizeHintForRow(0) > height + 10);
        screenshot(*ui.window, u"zoomed"_s);
        ui.press(u"Ctrl+0"_s);
        QCOMPARE(ui.timeline().sizeHintForRow(0), height);

        for (const QString &wanted : {u"hide sidebar\n"_s, u"kiln\n"_s}) {
            ui.press(u"Ctrl+K"_s);
            QVERIFY(QTest::qWaitForWindowActive(ui.window->findChildren<QDialog *>().last()));
            ui.type(wanted);
            showActive(*ui.window);
        }
        QVERIFY(!child(*ui.window, "pageList")->isVisible());
        QCOMPARE(ui.window->pages().current(), PageId::Memories);

        ui.press(u"Ctrl+/"_s);
        screenshot(*child(*ui.window, "shortcuts"), u"shortcuts"_s);
        QVERIFY(std::ranges::count(child(*ui.window, "shortcuts")->findChildren<QLabel *>(), u"Ctrl+7"_s, &QLabel::text)
                == 1);
    }
};

DAYBOOK_TEST(LanguagesTest);

} // namespace daybook::test

#include "LanguagesTest.moc"
