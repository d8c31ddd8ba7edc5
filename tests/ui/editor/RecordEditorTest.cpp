#include "ui/editor/RecordEditor.h"

#include "core/history/History.h"
#include "core/history/Trash.h"
#include "core/search/Search.h"
#include "tests/support/Privacy.h"
#include "tests/ui/support/TestWindow.h"
#include "ui/editor/EditSession.h"
#include "ui/markdown/TextFields.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace daybook::test {

class RecordEditorTest : public QObject
{
    Q_OBJECT

    struct Editing : UiStore
    {
        Record entry = addEntry(u"Title"_s, u"Body"_s);
        std::unique_ptr<RecordEditor> editor = std::make_unique<RecordEditor>(async);

        Editing()
        {
            editor->open(entry);
            showActive(*editor);
            settle();
        }

        SourceField *field(const char *name) const { return child<SourceField>(*editor, name); }
        Record stored() { return must(records().get(entry.id)); }

        void typeInBody(const QString &text) const
        {
            editor->toggleSource();
            typeInto(field("bodyInput"), text);
        }

        void agentSets(QString Content::*member, const QString &value)
        {
            must(records(Caller::agent(u"claude-code"_s)).edit(entry.id, Patch().set(member, value)));
        }

        void save()
        {
            editor->save();
            settle();
        }

        QStringList draftFiles()
        {
            async.drafts().flush();
            return draftFilesOf(store);
        }
    };

private slots:
    void showsHowARecordStandsAndKeepsThatThroughAnEdit()
    {
        Editing e;
        const Record before =
            must(e.records().edit(e.entry.id, Patch()
                                                  .set(&Content::files, {u"src/<b>.go"_s})
                                                  .set(&Content::status, u"open"_s)
                                                  .set(&Content::branch, u"main"_s)
                                                  .set(&Content::properties, {{u"mood"_s, "\"calm\""}})))
                .record;
        e.add(Kind::Entry, {.title = u"Later"_s, .body = u"See [[Title]]."_s, .replaces = {e.entry.uid}});
        const auto *label = child<QLabel>(*e.editor, "standingLabel");
        const auto shown = [label] {
            return QTextDocumentFragment::fromHtml(label->text()).toPlainText().simplified();
        };
        QTRY_COMPARE(shown(), u"Replaced by Later Linked from Later Written at main Properties mood: calm"_s);
        QCOMPARE(child<QLineEdit>(*e.editor, "filesInput")->text(), u"src/<b>.go"_s);

        e.typeInBody(u" and more"_s);
        child<QAbstractButton>(*e.editor, "confirmedSwitch")->click();
        e.save();
        QCOMPARE(differingFields(before, e.stored()), Field::Body | Field::UpdatedAt | Field::Confirmed);
    }

    void oneEditSessionIsOneChange()
    {
        Editing e;
        e.editor->focusTitle();
        typeInto(nullptr, u" 登录\n, more\u00a0text"_s);
        typeInto(child<QLineEdit>(*e.editor, "projectInput"), u"web"_s);
        typeInto(child<QLineEdit>(*e.editor, "tagInput"), u"#auth,tech debt"_s);
        e.settle();
        QCOMPARE(e.stored().title, u"Title"_s);

        e.editor->hide();
        e.settle();
        QCOMPARE(e.stored().title, u"Title 登录"_s);
        QCOMPARE(e.stored().body, u"Body, more\u00a0text"_s);
        QCOMPARE(e.stored().project, u"web"_s);
        QCOMPARE(e.stored().tags, (QStringList{u"auth"_s, u"tech debt"_s}));
        QCOMPARE(must(History(e.store, Caller::window()).versions(e.entry.id)).size(), 2);
        QCOMPARE(e.draftFiles(), QStringList());
    }

    void lookingChangesNothing()
    {
        Editing e;
        const Record odd = e.add(Kind::Entry, {.title = u"Two\nlines"_s, .body = u"Windows\r\nends\r\n"_s});
        e.editor->open(odd);
        e.editor->toggleSource();
        e.save();
        QCOMPARE(must(e.records().get(odd.id)).lastChange, odd.lastChange);
    }

    void aTitleWrapsWhenThePaneNarrows()
    {
        Editing e;
        e.editor->open(e.addEntry(u"A title that needs one line in a wide pane only"_s));
        e.settle();
        const int oneLine = e.field("titleInput")->height();
        e.editor->resize(340, 500);
        QTRY_VERIFY(e.field("titleInput")->height() > oneLine * 3 / 2);
    }

    void aNewRecordIsStoredOnceAndOnlyWithText()
    {
        Editing e;
        e.editor->startNew(Kind::Entry, {});
        e.save();
        QCOMPARE(e.editor->recordId(), 0);

        e.typeInBody(u"No title given"_s);
        e.editor->save();
        typeInto(nullptr, u"\nand typed on during the save"_s);
        e.editor.reset();
        e.settle();
        const QList<Record> entries = must(Search(e.store, Caller::window()).entries({}, {})).entries;
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries.first().title, u"No title given"_s);
        QCOMPARE(entries.first().body, u"No title given\nand typed on during the save"_s);
    }

    void aLongBodyIsStoredWhole()
    {
        Editing e;
        e.typeInBody({});
        e.field("bodyInput")->insertPlainText(u" some words\n"_s.repeated(17'000) + u"ENDMARK"_s);
        e.save();
        const QList<Record> found =
            must(Search(e.store, Caller::window()).entries({.query = u"ENDMARK"_s}, {})).entries;
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().body.size(), 4 + 12 * 17'000 + 7);

        e.editor->clear();
        e.editor->open(found.first());
        QVERIFY(child(*e.editor, "showAllButton")->isVisible());
        child<QAbstractButton>(*e.editor, "showAllButton")->click();
        QVERIFY(e.field("bodyInput")->isVisible());
        QCOMPARE(e.field("bodyInput")->text(), found.first().body);
    }

    void anotherFieldsChangeIsTakenIn()
    {
        Editing e;
        e.typeInBody(u" mine"_s);
        e.agentSets(&Content::title, u"Their title"_s);
        e.settle();
        QCOMPARE(e.field("titleInput")->text(), u"Their title"_s);
        QVERIFY(!child(*e.editor, "clashNotice")->isVisible());
        e.save();
        QCOMPARE(e.stored().title, u"Their title"_s);
        QCOMPARE(e.stored().body, u"Body mine"_s);
    }

    void aClashOffersBothVersions_data()
    {
        QTest::addColumn<QByteArray>("button");
        QTest::addColumn<QString>("body");
        QTest::newRow("mine") << QByteArray("keepMine") << u"Body mine"_s;
        QTest::newRow("theirs") << QByteArray("useTheirs") << u"Theirs"_s;
        QTest::newRow("both") << QByteArray("keepBoth") << u"Body mine\n\n---\n\nTheirs"_s;
    }

    void aClashOffersBothVersions()
    {
        QFETCH(QByteArray, button);
        QFETCH(QString, body);
        Editing e;
        e.typeInBody(u" mine"_s);
        e.agentSets(&Content::body, u"Theirs"_s);
        e.save(); // Before the editor has heard of the other change.
        QCOMPARE(e.stored().body, u"Theirs"_s);
        QCOMPARE(e.field("bodyInput")->text(), u"Body mine"_s);
        QCOMPARE(e.field("theirVersion")->text(), u"Theirs"_s);
        screenshot(*e.editor, u"editor-clash"_s);

        e.editor->clear();
        e.settle();
        QCOMPARE(e.errors.size(), 1);
        e.editor->open(e.stored());
        e.settle();
        QVERIFY(child(*e.editor, "clashNotice")->isVisible());

        child<QAbstractButton>(*e.editor, button)->click();
        e.settle();
        QCOMPARE(e.stored().body, body);
        QVERIFY(!child(*e.editor, "clashNotice")->isVisible());
        QCOMPARE(e.draftFiles(), QStringList());
    }

    void typingBeatsARemoval()
    {
        Editing e;
        e.typeInBody(u" mine"_s);
        must(e.records(Caller::agent(u"claude-code"_s)).remove({e.entry.id}));
        e.settle();
        e.save();
        QCOMPARE(e.stored().body, u"Body mine"_s);
    }

    void aPurgeTakesTheDraftToo()
    {
        Editing e;
        e.typeInBody(u" secret"_s);
        QTRY_COMPARE(e.draftFiles().size(), 1);
        must(e.records().remove({e.entry.id}));
        must(Trash(e.store, Caller::window()).purge({e.entry.id}));
        e.settle();
        QCOMPARE(e.draftFiles(), QStringList());
        QCOMPARE(e.field("bodyInput")->text(), QString());
    }

    void aDraftIsRecoveredOnce_data()
    {
        QTest::addColumn<bool>("isNew");
        QTest::newRow("an edit") << false;
        QTest::newRow("a new entry") << true;
    }

    void aDraftIsRecoveredOnce()
    {
        QFETCH(bool, isNew);
        Editing e;
        if (isNew)
            e.editor->startNew(Kind::Entry, {});
        e.typeInBody(u" rescued"_s);
        QTRY_COMPARE(e.draftFiles().size(), 1);
        const QString file = e.draftFiles().first();
        const QByteArray draft = readFile(file);
        QVERIFY(isForThisUserAlone(file));

        // A second app finds the file as a crash would leave it: before the save, and just after.
        for (int start = 0; start < 2; ++start) {
            writeFile(file, draft);
            AsyncStore next(e.store.options(), e.clock);
            EditSession::recoverDrafts(next);
            QTRY_VERIFY(next.isIdle() && !QFile::exists(file));
            QCOMPARE(must(Search(e.store, Caller::window()).entries({.query = u"rescued"_s}, {})).entries.size(), 1);
        }
    }

    void fieldsThatAreNotShownOutlastAnEditAndADraft()
    {
        Editing e;
        const Content content{.title = u"Full"_s,
                              .body = u"Body"_s,
                              .files = {u"src/a.cpp"_s},
                              .branch = u"main"_s,
                              .status = u"open"_s,
                              .isConfirmed = true,
                              .properties = {{u"mood"_s, "3"}},
                              .unknown = {{u"later"_s, "[1]"}}};
        const Record full =
            must(e.store.write(Caller::window(), Action::Add, [&content](Transaction &tx) -> Result<Record> {
                Content dated = content;
                dated.createdAt = tx.now();
                return tx.create(Kind::Entry, dated);
            }));
        const auto changed = [&] {
            return differingFields(full, must(e.records().get(full.id))) & ~Fields(Field::UpdatedAt);
        };
        e.editor->open(full);
        e.settle();
        e.typeInBody(u" more"_s);
        QTRY_COMPARE(e.draftFiles().size(), 1);
        const QString file = e.draftFiles().first();
        const QByteArray draft = readFile(file);
        e.save();
        QCOMPARE(changed(), Fields(Field::Body));

        must(e.records().edit(full.id, Patch().set(&Content::body, full.body)));
        e.settle();
        QCOMPARE(e.draftFiles(), QStringList());
        writeFile(file, draft);
        AsyncStore next(e.store.options(), e.clock);
        EditSession::recoverDrafts(next);
        QTRY_VERIFY(next.isIdle() && !QFile::exists(file));
        QCOMPARE(changed(), Fields(Field::Body));
    }

    void whatCannotBeSavedStaysADraft()
    {
        Editing e;
        e.editor->startNew(Kind::Entry, {});
        e.field("titleInput")->insertPlainText(QString(1'001, u'x'));
        e.editor->clear();
        e.settle();
        QVERIFY_CONTAINS(e.errors.value(0), u"draft"_s);
        e.editor->startNew(Kind::Entry, {});
        QCOMPARE(e.field("titleInput")->text().size(), 1'001);
    }

    void onlyAStoredRecordCanBeDeleted()
    {
        Editing e;
        QMenu *menu = child<QToolButton>(*e.editor, "moreButton")->menu();
        e.editor->startNew(Kind::Entry, {});
        typeInto(nullptr, u"Not stored yet"_s);
        QVERIFY(!menu->actions().last()->isEnabled());
        e.save();
        const QSignalSpy requests(e.editor.get(), &RecordEditor::removeRequested);
        menu->actions().last()->trigger();
        QCOMPARE(requests.size(), 1);
    }

    void thePrivateSwitchActsAtOnce()
    {
        Editing e;
        child<QAbstractButton>(*e.editor, "privateSwitch")->click();
        e.settle();
        QVERIFY(!e.records(Caller::agent(u"claude-code"_s)).get(e.entry.id));
        QCOMPARE(child<QAbstractButton>(*e.editor, "historyLink")->text(), u"2 versions"_s);
    }
};

DAYBOOK_TEST(RecordEditorTest);

} // namespace daybook::test

#include "RecordEditorTest.moc"
