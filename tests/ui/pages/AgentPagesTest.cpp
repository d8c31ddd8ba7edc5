#include "core/capture/Brief.h"
#include "core/capture/Hooks.h"
#include "core/memory/MemoryTree.h"
#include "core/platform/Processes.h"
#include "tests/ui/pages/Gestures.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/shell/Pages.h"

#include <QPlainTextEdit>

namespace daybook::test {

class AgentPagesTest : public QObject
{
    Q_OBJECT

    /// A store with one memory that a certain prompt calls for, and that the brief does not hold.
    struct Talking : TestWindow
    {
        QString prompt = u"Why does the zephyr thermocouple drift in the Nabertherm kiln?"_s;
        Record parent = add(Kind::Memory, {.title = u"Workshop"_s});
        Record memory = add(Kind::Memory, {.title = u"Zephyr thermocouple drift in the Nabertherm kiln"_s,
                                           .body = u"Recalibrate it monthly."_s,
                                           .parent = parent.uid});

        QString ask(const QString &conversation)
        {
            Hooks hooks(
                store, {processes::markOf(QCoreApplication::applicationPid())},
                {.type = HookEvent::Type::Prompt, .audience = {conversation}, .folder = folder.path(), .text = prompt});
            const QString context = must(hooks.answer()).context;
            must(hooks.finishUp());
            return context;
        }
    };

private slots:
    void aHintCountsAsAReadAndRestsOnceItIsNotUseful()
    {
        Talking ui;
        QVERIFY_CONTAINS(ui.ask(u"one"_s), u"Recalibrate"_s);
        QCOMPARE(must(MemoryTree(ui.store, Caller::window()).find(ui.memory.id)).access.count, 1);
        ui.open();
        ui.press(u"Ctrl+7"_s);
        const Row conversation = child<RowList>(*ui.window, "conversationList")->rows().at(0);
        QCOMPARE(conversation.title, ui.prompt);
        QCOMPARE(conversation.time, u"Running"_s);
        QCOMPARE(child<RowList>(*ui.window, "receiptList")->rows().at(0).detail, u"Hint at a prompt"_s);

        ui.press(u"Ctrl+U"_s);
        QCOMPARE(ui.ask(u"two"_s), QString());
        ui.clock.advance(31 * 24h);
        QVERIFY_CONTAINS(ui.ask(u"three"_s), u"Recalibrate"_s);
    }

    void revertsAllThatAConversationWrote()
    {
        TestWindow ui;
        Caller agent = claude();
        agent.conversation = u"talk"_s;
        const Record own = ui.addEntry(u"Mine"_s, u"Before"_s);
        must(ui.records(agent).add(Kind::Entry, {.title = u"Added"_s}));
        must(ui.records(agent).edit(own.id, Patch().set(&Content::body, u"After"_s)));
        ui.open();
        ui.press(u"Ctrl+7"_s);
        ui.press(u"Ctrl+Shift+R"_s);
        QCOMPARE(must(ui.records().get(own.id)).body, u"Before"_s);
        QVERIFY(!ui.records().get(Kind::Entry, 2));
        ui.press(u"Ctrl+Z"_s);
        QCOMPARE(must(ui.records().get(own.id)).body, u"After"_s);
    }

    void showsTheVeryBriefAndHintThatClaudeWouldGet()
    {
        Talking ui;
        ui.add(Kind::Entry, {.title = u"Salary"_s, .isPrivate = true});
        ui.addEntry(u"Glazed the mugs"_s);
        ui.open();
        ui.press(u"Ctrl+Shift+K"_s);
        const QString brief = child<QPlainTextEdit>(*ui.window, "briefText")->toPlainText();
        QCOMPARE(brief, must(projectBrief(ui.store, {})).text);
        QVERIFY(brief.contains(u"Glazed"_s) && !brief.contains(u"Salary"_s));
        ui.type(ui.prompt);
        QCOMPARE(ui.label("trialHint"), ui.ask(u"one"_s));
    }

    void aMemoryWithoutTextShowsItsChildren()
    {
        Talking ui;
        ui.open();
        ui.window->pages().showRecord(ui.parent.id);
        ui.settle();
        QVERIFY_CONTAINS(child<QTextBrowser>(*ui.window->pages().currentWidget(), "bodyPreview")->toPlainText(),
                         u"Recalibrate it monthly."_s);
    }
};

DAYBOOK_TEST(AgentPagesTest);

} // namespace daybook::test

#include "AgentPagesTest.moc"
