#include "core/backup/Backups.h"
#include "core/history/Trash.h"
#include "tests/ui/support/TestWindow.h"

#include <QAction>
#include <QMenu>

namespace daybook::test {

class UndoTest : public QObject
{
    Q_OBJECT

    /// One entry has been deleted, and there is typing in the title of the other.
    struct Typing : TestWindow
    {
        Typing()
        {
            open();
            trigger("deleteAction");
            child(*window, "titleInput")->setFocus();
            press(Qt::Key_End);
            type(u" & more"_s);
        }

        QString command(const char *name) const { return child<QAction>(*window, name)->text(); }

        Record kept = addEntry(u"Kept"_s);
        Record deleted = addEntry(u"Deleted"_s);
    };

private slots:
    void aSavedEditIsUndoneFirstAndEachStepIsNamed()
    {
        Typing ui;
        QCOMPARE(ui.command("undoAction"), u"&Undo: Moved 1 entry to the trash (“Deleted”)"_s);
        ui.timeline().setFocus();
        ui.settle();
        QCOMPARE(ui.command("undoAction"), u"&Undo: Edited an entry (“Kept && more”)"_s);
        QVERIFY(!child(*ui.window, "toast")->isVisible());

        ui.press(u"Ctrl+Z"_s);
        QCOMPARE(ui.titles(), QStringList{u"Kept"_s});
        QCOMPARE(ui.label("toastText"), u"Undone: Edited an entry (“Kept & more”)"_s);
        QCOMPARE(ui.command("redoAction"), u"&Redo: Edited an entry (“Kept”)"_s);
        screenshot(*ui.window, u"undone"_s);
        screenshot(*qobject_cast<QMenu *>(child<QAction>(*ui.window, "undoAction")->parent()), u"edit-menu"_s);

        ui.press(u"Ctrl+Z"_s);
        QCOMPARE(ui.titles(), (QStringList{u"Deleted"_s, u"Kept"_s}));
        QCOMPARE(ui.command("undoAction"), u"&Undo"_s);
        ui.press(u"Ctrl+Shift+Z"_s);
        ui.press(u"Ctrl+Shift+Z"_s);
        QCOMPARE(ui.titles(), QStringList{u"Kept & more"_s});
    }

    void theMenuUndoesTypingThatWasNotSavedYet()
    {
        Typing ui;
        ui.trigger("undoAction");
        QCOMPARE(ui.titles(), QStringList{u"Kept"_s});
        QVERIFY_CONTAINS(ui.label("toastText"), u"Undone: Edited an entry"_s);
    }

    void aNewNoteIsUndone()
    {
        TestWindow ui;
        ui.open();
        ui.trigger("notes");
        ui.trigger("newAction");
        ui.type(u"Call Ada\n"_s);
        QVERIFY_OK(ui.records().get(Kind::Note, 1));
        ui.trigger("undoAction");
        QVERIFY(!ui.records().get(Kind::Note, 1));
        QCOMPARE(ui.label("toastText"), u"Undone: Added a note (“Call Ada”)"_s);
    }

    void theMenuForgetsAPurgedTitle()
    {
        Typing ui;
        must(Trash(ui.store, Caller::window()).purge({ui.deleted.id}));
        ui.settle();
        QCOMPARE(ui.command("undoAction"), u"&Undo: Moved 1 entry to the trash"_s);
    }

    void aRestoreLeavesNothingToUndo()
    {
        TestWindow ui;
        ui.addEntry(u"One"_s);
        const Backup backup = must(Backups(ui.store).make(u"manual"_s));
        ui.open();
        ui.trigger("deleteAction");
        must(Backups(ui.store).restore(backup.path));
        ui.settle();
        ui.trigger("undoAction");
        QVERIFY_CONTAINS(ui.label("toastText"), u"Nothing to undo"_s);
    }
};

DAYBOOK_TEST(UndoTest);

} // namespace daybook::test

#include "UndoTest.moc"
